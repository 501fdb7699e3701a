// `ccs.load`: the nodes of a JSON file that Cocos Studio 2 has published.
import { ActionInterval } from '../../actions/action.js';
import { unsupported } from '../../log.js';
import { assetAt, contentOf } from '../assets.js';
import { absent, cc, ccui, define, lacking } from '../class.js';
import { Widget, pictureOf } from './widget.js';

/** Studio leaves out a channel that is full, and any other number that is 0. @param {any} [color] */
const colorOf = ({ R = 255, G = 255, B = 255, A = 255 } = {}) => cc.color(R, G, B, A);
/** @param {any} data */
const middleOf = data => cc.rect(data.Scale9OriginX, data.Scale9OriginY, data.Scale9Width, data.Scale9Height);
/** @param {string} names @param {string} [name] */
const indexIn = (names, name) => Math.max(names.split(' ').findIndex(each => name?.endsWith(each)), 0);

/**
 * What makes each kind of node. `file` gives a resource's path or frame name, with which of the two it is.
 * @type {Record<string, (data: any, file: (resource: any) => [string, number]) => any>}
 */
const KINDS = {
    Node: () => new cc.Node(),
    Layer: () => new cc.Node(),
    SingleNode: () => new cc.Node(),
    ProjectNode: (data, file) => (data.FileData ? load(file(data.FileData)[0], folders.at(-1)).node : new cc.Node()),
    Sprite(data, file) {
        const sprite = Object.assign(new cc.Sprite(pictureOf(...file(data.FileData))), { flippedX: data.FlipX, flippedY: data.FlipY });
        if (data.BlendFunc) sprite.setBlendFunc(data.BlendFunc.Src ?? 0, data.BlendFunc.Dst ?? 0);
        return sprite;
    },
    Particle: (data, file) => new cc.ParticleSystem(file(data.FileData)[0] || undefined),
    GameMap: (data, file) => new cc.TMXTiledMap(file(data.FileData)[0]),
    ImageView: (data, file) => new ccui.ImageView(...file(data.FileData)),
    Button(data, file) {
        const button = new ccui.Button();
        for (const state of ['Pressed', 'Disabled', 'Normal']) button[`loadTexture${state}`](...file(data[`${state}FileData`]));
        return Object.assign(button, {
            titleFontSize: data.FontSize ?? 14, titleFontName: file(data.FontResource)[0] || 'Arial', titleColor: colorOf(data.TextColor),
            titleText: data.ButtonText ?? '', enabled: data.DisplayState !== false,
        });
    },
    CheckBox(data, file) {
        const box = new ccui.CheckBox();
        const parts = { BackGroundSelected: 'PressedBack', BackGroundDisabled: 'DisableBack', FrontCross: 'NodeNormal', BackGround: 'NormalBack' };
        for (const [part, key] of Object.entries(parts)) box[`loadTexture${part}`](...file(data[`${key}FileData`]));
        return Object.assign(box, { selected: !!data.CheckedState });
    },
    Text(data, file) {
        const text = new ccui.Text(data.LabelText, file(data.FontResource)[0], data.FontSize);
        text.attr({ textAlign: indexIn('Left Center Right', data.HorizontalAlignmentType), verticalAlign: indexIn('Top Center Bottom', data.VerticalAlignmentType) });
        if (data.OutlineEnabled) text.enableOutline(colorOf(data.OutlineColor), data.OutlineSize ?? 1);
        if (data.ShadowEnabled) text.enableShadow(colorOf(data.ShadowColor), cc.p(data.ShadowOffsetX, data.ShadowOffsetY), data.ShadowBlurRadius);
        return text;
    },
    TextBMFont: (data, file) => new ccui.TextBMFont(data.LabelText, file(data.LabelBMFontFile_CNB)[0]),
    TextAtlas: (data, file) => new ccui.TextAtlas(data.LabelText, file(data.LabelAtlasFileImage_CNB)[0], data.CharWidth, data.CharHeight, data.StartChar),
    TextField(data) {
        const field = Object.assign(new ccui.TextField(data.PlaceHolderText, '', data.FontSize), { string: data.LabelText ?? '' });
        field.setPasswordEnabled(data.PasswordEnable);
        return Object.assign(field, { maxLength: data.MaxLengthEnable ? data.MaxLengthText : -1 });
    },
    LoadingBar(data, file) {
        const bar = Object.assign(new ccui.LoadingBar('', data.ProgressInfo ?? 80), { direction: indexIn('To_Right To_Left', data.ProgressType) });
        bar.loadTexture(...file(data.ImageFileData));
        return bar;
    },
    Slider(data, file) {
        const slider = new ccui.Slider();
        slider.loadBarTexture(...file(data.BackGroundData));
        slider.loadProgressBarTexture(...file(data.ProgressBarData));
        slider.loadSlidBallTextureNormal(...file(data.BallNormalData));
        return Object.assign(slider, { percent: data.PercentInfo ?? 0 });
    },
    Panel: () => new ccui.Layout(),
    ScrollView(data) {
        const view = Object.assign(new ccui.ScrollView(), { direction: indexIn('None Vertical Horizontal', data.ScrollDirectionType) || 1, bounceEnabled: !!data.IsBounceEnabled });
        if (data.ScrollDirectionType === 'Vertical_Horizontal') view.direction = ccui.ScrollView.DIR_BOTH;
        view.setInnerContainerSize(cc.size(data.InnerNodeSize?.Width, data.InnerNodeSize?.Height));
        return view;
    },
    ListView: data => Object.assign(new ccui.ListView(), {
        direction: data.DirectionType === 'Vertical' ? 1 : 2, itemsMargin: data.ItemMargin ?? 0, bounceEnabled: !!data.IsBounceEnabled,
        gravity: indexIn('Left Right HorizontalCenter Top Bottom VerticalCenter', data.DirectionType === 'Vertical' ? data.HorizontalType : data.VerticalType),
    }),
    PageView: () => new ccui.PageView(),
};

/** The folders that the files being read name their resources from, the innermost last. @type {string[]} */
const folders = [];
const MOST_NESTED_FILES = 32;

/** @param {any} resource @returns {[string, number]} */
function file(resource) {
    // The editor's own pictures are not published.
    if (!resource?.Path || resource.Type === 'Default') return ['', Widget.LOCAL_TEXTURE];
    if (!resource.Plist) return [folders.at(-1) + resource.Path, Widget.LOCAL_TEXTURE];
    cc.spriteFrameCache.addSpriteFrames(folders.at(-1) + resource.Plist);
    return [resource.Path, Widget.PLIST_TEXTURE];
}

/** @param {any} widget @param {any} data @param {string} kind */
function dress(widget, data, kind) {
    widget.attr({ touchEnabled: !!data.TouchEnable, actionTag: data.ActionTag, callbackName: data.CallBackName, callbackType: data.CallBackType, flippedX: !!data.FlipX, flippedY: !!data.FlipY });
    if (widget instanceof ccui.Layout) {
        const isGradient = data.ComboBoxIndex === ccui.Layout.BG_COLOR_GRADIENT;
        widget.attr({ clippingEnabled: !!data.ClipAble, backGroundColorType: data.ComboBoxIndex ?? 0, backGroundColorOpacity: data.BackColorAlpha ?? 255 });
        widget.setBackGroundColor(colorOf(isGradient ? data.FirstColor : data.SingleColor), colorOf(data.EndColor));
        if (!data.FileData) return;
        widget.setBackGroundImageScale9Enabled(!!data.Scale9Enable);
        widget.setBackGroundImageCapInsets(middleOf(data));
        widget.setBackGroundImage(...file(data.FileData));
    } else if (data.Scale9Enable) {
        widget.setScale9Enabled?.(true);
        widget.setCapInsets?.(middleOf(data));
    }
    widget.ignoreContentAdaptWithSize(kind === 'Text' && !data.IsCustomSize);
}

/** @param {any} data */
function build(data) {
    const kind = String(data.ctype).replace(/^Game(?!Map)|ObjectData$/g, ''), { Position, Size, Scale, AnchorPoint } = data;
    const node = (Object.hasOwn(KINDS, kind) ? KINDS[kind] : unsupported(`Cocos Studio's ${kind}`) ?? KINDS.Node)(data, file);
    if (node instanceof Widget) dress(node, data, kind);
    if (Size && kind !== 'GameMap') node.setContentSize(Size.X ?? 0, Size.Y ?? 0);
    node.attr({
        __studio: data, __rebuild: buildFrom.bind(null, folders[folders.length - 1], data), __name: data.Name ?? '', tag: data.Tag ?? 0, x: Position?.X ?? 0, y: Position?.Y ?? 0, scaleX: Scale?.ScaleX ?? 1, scaleY: Scale?.ScaleY ?? 1,
        anchorX: AnchorPoint?.ScaleX ?? 0, anchorY: AnchorPoint?.ScaleY ?? 0, rotationX: data.RotationSkewX ?? 0, rotationY: data.RotationSkewY ?? 0,
        visible: data.VisibleForFrame !== false, opacity: data.Alpha ?? 255, zIndex: data.ZOrder ?? 0, cascadeOpacity: true, cascadeColor: kind !== 'Button',
    });
    if (kind === 'Text') node.setTextColor(colorOf(data.CColor));
    else node.color = colorOf(data.CColor);
    for (const child of data.Children ?? []) node.addChild(build(child));
    return node;
}

const Timeline = define(ActionInterval, { ...lacking('ccs.ActionTimeline', 'play gotoFrameAndPlay gotoFrameAndPause pause resume setTimeSpeed setFrameEventCallFunc setLastFrameCallFunc') });

/** @param {string} url @param {string} [folder] @returns {{ node: any, action: any }} */
function load(url, folder = url.replace(/[^/]*$/, '')) {
    const content = contentOf(assetAt(url))?.Content?.Content;
    if (!content?.ObjectData) throw new Error(`${url} is not a JSON file of Cocos Studio 2`);
    if (folders.length >= MOST_NESTED_FILES) throw new Error(`${url} holds itself`);
    return { node: buildFrom(folder.replace(/[^/]$/, '$&/'), content.ObjectData), action: new Timeline() };
}

/** @param {string} folder @param {unknown} data @returns {any} */
function buildFrom(folder, data) {
    folders.push(folder);
    try {
        return build(data);
    } finally {
        folders.pop();
    }
}

/** Pins a node's children to its edges, or to shares of its size, as they were in Studio. @param {any} parent */
function doLayout(parent) {
    for (const child of parent.getChildren()) {
        const data = child.__studio ?? {};
        for (const [X, side, Side, Edge, Low, High] of [['X', 'width', 'Width', 'Horizontal', 'Left', 'Right'], ['Y', 'height', 'Height', 'Vertical', 'Bottom', 'Top']]) {
            const edge = data[`${Edge}Edge`], low = data[`${Low}Margin`] ?? 0, high = data[`${High}Margin`] ?? 0, anchor = child[`anchor${X}`], at = X.toLowerCase();
            if (data[`Percent${Side}Enable`] || data[`Percent${Side}Enabled`]) child[side] = parent[side] * (data.PreSize?.[X] ?? 0);
            else if (edge === 'BothEdge' && data[`Stretch${Side}Enable`]) child[side] = parent[side] - low - high;
            if (data[`PositionPercent${X}Enabled`] || (edge === 'BothEdge' && !data[`Stretch${Side}Enable`])) child[at] = parent[side] * (data.PrePosition?.[X] ?? 0);
            else if (edge === `${High}Edge`) child[at] = parent[side] - high - (1 - anchor) * child[side];
            else if (edge) child[at] = low + anchor * child[side];
        }
        doLayout(child);
    }
}
ccui.helper.doLayout = doLayout;

export const ccs = {
    load,
    loadWithVisibleSize(/** @type {string} */ url, /** @type {string} */ folder) {
        const loaded = load(url, folder);
        loaded.node.setContentSize(cc.director.getVisibleSize());
        doLayout(loaded.node);
        return loaded;
    },
    csLoader: { createNode: (/** @type {string} */ url) => load(url).node },
};
absent(ccs, 'ccs', 'Armature armatureDataManager uiReader sceneReader actionManager', cc.Node);
