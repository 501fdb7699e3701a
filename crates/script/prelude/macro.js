import { Enum } from './language/enum.js';
import { Vec2 } from './math/vec2.js';

/** Key names with consecutive codes. @param {number} first @param {Iterable<string>} names */
const run = (first, names, prefix = '') => Object.fromEntries(Array.from(names, (name, i) => [prefix + name, first + i]));

const DIGITS = '0123456789';

const KEY = {
    none: 0, back: 6, backspace: 8, tab: 9, enter: 13, menu: 18, escape: 27, insert: 45, Delete: 46,
    '*': 106, '+': 107, '-': 109, numdel: 110, '/': 111, numlock: 144, scrolllock: 145,
    ';': 186, '=': 187, ',': 188, '.': 190, '[': 219, ']': 221,
    dpadLeft: 1000, dpadRight: 1001, dpadUp: 1003, dpadDown: 1004, dpadCenter: 1005,
    ...run(16, ['shift', 'ctrl', 'alt', 'pause', 'capslock']),
    ...run(32, ['space', 'pageup', 'pagedown', 'end', 'home', 'left', 'up', 'right', 'down', 'select']),
    ...run(48, DIGITS),
    ...run(65, 'abcdefghijklmnopqrstuvwxyz'),
    ...run(96, DIGITS, 'num'),
    ...run(112, [...'123456789', '10', '11', '12'], 'f'),
    ...run(186, ['semicolon', 'equal', 'comma', 'dash', 'period', 'forwardslash', 'grave']),
    ...run(219, ['openbracket', 'backslash', 'closebracket', 'quote']),
};

/** OpenGL's numbers. */
const BlendFactor = Enum({
    ONE: 1, ZERO: 0, SRC_ALPHA: 770, SRC_COLOR: 768, DST_ALPHA: 772, DST_COLOR: 774,
    ONE_MINUS_SRC_ALPHA: 771, ONE_MINUS_SRC_COLOR: 769, ONE_MINUS_DST_ALPHA: 773, ONE_MINUS_DST_COLOR: 775,
});

/** `cc.macro`. */
export const macro = {
    KEY,
    BlendFactor,
    TextAlignment: Enum(run(0, ['LEFT', 'CENTER', 'RIGHT'])),
    VerticalTextAlignment: Enum(run(0, ['TOP', 'CENTER', 'BOTTOM'])),
    ImageFormat: Enum(run(0, ['JPG', 'PNG', 'TIFF', 'WEBP', 'PVR', 'ETC', 'S3TC', 'ATITC', 'TGA', 'RAWDATA', 'UNKNOWN'])),

    RAD: Math.PI / 180,
    DEG: 180 / Math.PI,
    REPEAT_FOREVER: Number.MAX_VALUE,
    FLT_EPSILON: 1.192092896e-7,
    MIN_ZINDEX: -32768,
    MAX_ZINDEX: 32767,

    ...BlendFactor,
    SRC_ALPHA_SATURATE: 776,
    ONE_MINUS_CONSTANT_COLOR: 32770,
    ONE_MINUS_CONSTANT_ALPHA: 32772,

    ...run(1, ['PORTRAIT', 'LANDSCAPE', 'AUTO'], 'ORIENTATION_'),
    DENSITYDPI_DEVICE: 'device-dpi',
    DENSITYDPI_HIGH: 'high-dpi',
    DENSITYDPI_MEDIUM: 'medium-dpi',
    DENSITYDPI_LOW: 'low-dpi',

    ALLOW_IMAGE_BITMAP: true,
    BATCH_VERTEX_COUNT: 20000,
    CLEANUP_IMAGE_CACHE: false,
    DIRECTOR_STATS_POSITION: new Vec2(),
    DOWNLOAD_MAX_CONCURRENT: 6,
    ENABLE_CULLING: false,
    ENABLE_MULTI_TOUCH: true,
    ENABLE_NATIVE_TTF_RENDERER: true,
    ENABLE_STACKABLE_ACTIONS: true,
    ENABLE_TILEDMAP_CULLING: true,
    ENABLE_TRANSPARENT_CANVAS: false,
    ENABLE_WEBGL_ANTIALIAS: false,
    FIX_ARTIFACTS_BY_STRECHING_TEXEL_TMX: true,
    SHOW_MESH_NORMAL: false,
    SHOW_MESH_WIREFRAME: false,
    SUPPORT_TEXTURE_FORMATS: ['.astc', '.pkm', '.pvr', '.webp', '.jpg', '.jpeg', '.bmp', '.png'],
    TOUCH_TIMEOUT: 5000,
};
