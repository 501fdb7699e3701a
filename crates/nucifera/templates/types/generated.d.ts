// Generated from the class table and from the running engine.
declare namespace cc {
    namespace Action {
        const TAG_INVALID: number;
    }
    class ActionInstant extends cc.FiniteTimeAction {}
    class ActionInterval extends cc.FiniteTimeAction {}
    class ActionManager {}
    class Animation extends cc.Component {}
    interface Animation {
        playOnLoad: boolean;
        get defaultClip(): cc.AnimationClip; set defaultClip(value: cc.AnimationClip | null);
        get currentClip(): cc.AnimationClip; set currentClip(value: cc.AnimationClip | null);
        getClips(): cc.AnimationClip[];
        getAnimationState(name: string): cc.AnimationState;
        hasAnimationState(name: string): boolean;
        addClip(clip?: cc.AnimationClip | null, name?: string | null): cc.AnimationState;
        removeClip(clip?: cc.AnimationClip | null, force?: boolean): void;
    }
    namespace Animation {
        namespace EventType {
            const FINISHED = 'finished';
            const LASTFRAME = 'lastframe';
            const PAUSE = 'pause';
            const PLAY = 'play';
            const RESUME = 'resume';
            const STOP = 'stop';
        }
    }
    class AnimationClip extends cc.Asset {}
    interface AnimationClip {
        readonly duration: number;
        sample: number;
        speed: number;
        wrapMode: cc.WrapMode;
        curveData: any;
        events: any;
    }
    namespace AnimationClip {
        function createWithSpriteFrames(frames: cc.SpriteFrame[], sample: number): cc.AnimationClip;
    }
    class AnimationState extends cc.Object {}
    interface AnimationState {
        readonly name: string;
        readonly clip: cc.AnimationClip;
        readonly isPlaying: boolean;
        readonly isPaused: boolean;
        readonly length: number;
        duration: number;
        time: number;
        speed: number;
        repeatCount: number;
        wrapMode: cc.WrapMode;
        delay: number;
        play(): void;
        stop(): void;
        pause(): void;
        resume(): void;
        sample(): void;
        setTime(time?: number): void;
        step(): void;
    }
    /** @deprecated nucifera does not support it. */
    const Assembler: any;
    /** @deprecated nucifera does not support it. */
    const Assembler2D: any;
    class Asset extends cc.Object {}
    interface Asset {
        name: string;
    }
    /** @deprecated nucifera does not support it. */
    const AssetLibrary: any;
    namespace AssetManager {
        namespace BuiltinBundleName {
            const INTERNAL = 'internal';
            const MAIN = 'main';
            const RESOURCES = 'resources';
            const START_SCENE = 'start-scene';
        }
    }
    class AudioClip extends cc.Asset {}
    interface AudioClip {
        duration: number;
    }
    class AudioSource extends cc.Component {}
    interface AudioSource {
        get clip(): cc.AudioClip; set clip(value: cc.AudioClip | null);
        volume: number;
        mute: boolean;
        loop: boolean;
        playOnLoad: boolean;
        preload: boolean;
        readonly isPlaying: boolean;
        play(): void;
        stop(): void;
        pause(): void;
        resume(): void;
        rewind(seconds?: number): void;
        setCurrentTime(seconds?: number): void;
        getCurrentTime(): number;
        getDuration(): number;
    }
    class BezierBy extends cc.ActionInterval {}
    class BezierTo extends cc.ActionInterval {}
    class BitmapFont extends cc.Font {}
    interface BitmapFont {
        get spriteFrame(): cc.SpriteFrame; set spriteFrame(value: cc.SpriteFrame | null);
        fontSize: number;
        lineHeight: number;
    }
    namespace BlendFunc {
        export import BlendFactor = cc.macro.BlendFactor;
    }
    class Blink extends cc.ActionInterval {}
    class BlockInputEvents extends cc.Component {}
    class BoxCollider extends cc.Collider {}
    interface BoxCollider {
        get size(): cc.Size; set size(value: cc.SizeLike);
    }
    /** @deprecated nucifera does not support it. */
    class BoxCollider3D extends cc.Collider3D {}
    /** @deprecated nucifera does not support it. */
    class BufferAsset extends cc.Asset {}
    class Button extends cc.Component {}
    interface Button {
        interactable: boolean;
        enableAutoGrayEffect: boolean;
        transition: cc.Button.Transition;
        get target(): cc.Node; set target(value: cc.Node | null);
        normalColor: cc.Color;
        hoverColor: cc.Color;
        pressedColor: cc.Color;
        disabledColor: cc.Color;
        get normalSprite(): cc.SpriteFrame; set normalSprite(value: cc.SpriteFrame | null);
        get hoverSprite(): cc.SpriteFrame; set hoverSprite(value: cc.SpriteFrame | null);
        get pressedSprite(): cc.SpriteFrame; set pressedSprite(value: cc.SpriteFrame | null);
        get disabledSprite(): cc.SpriteFrame; set disabledSprite(value: cc.SpriteFrame | null);
        duration: number;
        zoomScale: number;
        clickEvents: cc.ClickEvent[];
    }
    namespace Button {
        enum Transition {
            NONE = 0,
            COLOR = 1,
            SPRITE = 2,
            SCALE = 3,
        }
    }
    class CallFunc extends cc.ActionInstant {}
    class Camera extends cc.Component {}
    interface Camera {
        zoomRatio: number;
        depth: number;
        cullingMask: number;
        clearFlags: number;
        backgroundColor: cc.Color;
        get rect(): cc.Rect; set rect(value: cc.RectLike);
        alignWithScreen: boolean;
        orthoSize: number;
        ortho: boolean;
        get targetTexture(): cc.Texture2D; set targetTexture(value: cc.Texture2D | null);
        render(node?: cc.Node | null): void;
        containsNode(node: cc.Node): boolean;
    }
    namespace Camera {
        enum ClearFlags {
            COLOR = 1,
            DEPTH = 2,
            STENCIL = 4,
        }
    }
    class Canvas extends cc.Component {}
    interface Canvas {
        get designResolution(): cc.Size; set designResolution(value: cc.SizeLike);
        fitWidth: boolean;
        fitHeight: boolean;
        applySettings(): void;
    }
    class CardinalSplineBy extends cc.ActionInterval {}
    class CardinalSplineTo extends cc.ActionInterval {}
    class CatmullRomBy extends cc.ActionInterval {}
    class CatmullRomTo extends cc.ActionInterval {}
    class CircleCollider extends cc.Collider {}
    interface CircleCollider {
        radius: number;
    }
    class ClickEvent extends cc.Object {}
    interface ClickEvent {
        get target(): cc.Node; set target(value: cc.Node | null);
        component: string;
        handler: string;
        customEventData: any;
        emit(arguments?: any[] | null): void;
    }
    class Collider extends cc.Component {}
    interface Collider {
        tag: number;
        editing: boolean;
        get offset(): cc.Vec2; set offset(value: cc.Vec2Like);
    }
    /** @deprecated nucifera does not support it. */
    class Collider3D extends cc.Component {}
    class CollisionManager {}
    interface CollisionManager {
        enabled: boolean;
        enabledDebugDraw: boolean;
        enabledDrawBoundingBox: boolean;
        updateCollider(id: cc.Component): void;
    }
    interface ColorClass {
        readonly BLACK: cc.Color;
        readonly BLACK_R: cc.Color;
        readonly BLUE: cc.Color;
        readonly BLUE_R: cc.Color;
        readonly CYAN: cc.Color;
        readonly CYAN_R: cc.Color;
        readonly GRAY: cc.Color;
        readonly GRAY_R: cc.Color;
        readonly GREEN: cc.Color;
        readonly GREEN_R: cc.Color;
        readonly MAGENTA: cc.Color;
        readonly MAGENTA_R: cc.Color;
        readonly ORANGE: cc.Color;
        readonly ORANGE_R: cc.Color;
        readonly RED: cc.Color;
        readonly RED_R: cc.Color;
        readonly TRANSPARENT: cc.Color;
        readonly TRANSPARENT_R: cc.Color;
        readonly WHITE: cc.Color;
        readonly WHITE_R: cc.Color;
        readonly YELLOW: cc.Color;
        readonly YELLOW_R: cc.Color;
    }
    interface Component {
        enabled: boolean;
        readonly enabledInHierarchy: boolean;
        readonly isValid: boolean;
        readonly uuid: string;
        destroy(): boolean;
    }
    namespace Component {
        export import EventHandler = cc.ClickEvent;
    }
    /** @deprecated nucifera does not support it. */
    class ConstantForce extends cc.Component {}
    /** @deprecated nucifera does not support it. */
    const CurveRange: any;
    class DelayTime extends cc.ActionInterval {}
    class DestroySelf extends cc.ActionInstant {}
    class Director extends cc.EventTarget {}
    namespace Director {
        const EVENT_AFTER_DRAW = 'director_after_draw';
        const EVENT_AFTER_SCENE_LAUNCH = 'director_after_scene_launch';
        const EVENT_AFTER_TRANSITION = 'director_after_transition';
        const EVENT_AFTER_UPDATE = 'director_after_update';
        const EVENT_AFTER_VISIT = 'director_after_visit';
        const EVENT_BEFORE_DRAW = 'director_before_draw';
        const EVENT_BEFORE_SCENE_LAUNCH = 'director_before_scene_launch';
        const EVENT_BEFORE_SCENE_LOADING = 'director_before_scene_loading';
        const EVENT_BEFORE_UPDATE = 'director_before_update';
        const EVENT_BEFORE_VISIT = 'director_before_draw';
    }
    class DistanceJoint extends cc.Joint {}
    interface DistanceJoint {
        distance: number;
        frequency: number;
        dampingRatio: number;
    }
    const ENGINE_VERSION = '2.4.15';
    class EditBox extends cc.Component {}
    interface EditBox {
        string: string;
        maxLength: number;
        returnType: number;
        inputMode: cc.EditBox.InputMode;
        inputFlag: cc.EditBox.InputFlag;
        stayOnTop: boolean;
        tabIndex: number;
        editingDidBegan: cc.ClickEvent[];
        textChanged: cc.ClickEvent[];
        editingDidEnded: cc.ClickEvent[];
        editingReturn: cc.ClickEvent[];
        fontSize: any;
        lineHeight: any;
        fontColor: any;
        placeholder: any;
        placeholderFontSize: any;
        placeholderFontColor: any;
        backgroundImage: any;
        focus(): void;
        setFocus(): void;
        blur(): void;
        isFocused(): boolean;
    }
    namespace EditBox {
        enum InputFlag {
            PASSWORD = 0,
            SENSITIVE = 1,
            INITIAL_CAPS_WORD = 2,
            INITIAL_CAPS_SENTENCE = 3,
            INITIAL_CAPS_ALL_CHARACTERS = 4,
            DEFAULT = 5,
        }
        enum InputMode {
            ANY = 0,
            EMAIL_ADDR = 1,
            NUMERIC = 2,
            PHONE_NUMBER = 3,
            URL = 4,
            DECIMAL = 5,
            SINGLE_LINE = 6,
        }
        enum KeyboardReturnType {
            DEFAULT = 0,
            DONE = 1,
            SEND = 2,
            SEARCH = 3,
            GO = 4,
            NEXT = 5,
        }
    }
    class EffectAsset extends cc.Asset {}
    namespace Event {
        const ACCELERATION = 'acceleration';
        const AT_TARGET: number;
        const BUBBLING_PHASE: number;
        const CAPTURING_PHASE: number;
        namespace EventMouse {
            const BUTTON_4: number;
            const BUTTON_5: number;
            const BUTTON_6: number;
            const BUTTON_7: number;
            const BUTTON_8: number;
            const BUTTON_LEFT: number;
            const BUTTON_MIDDLE: number;
            const BUTTON_RIGHT: number;
            const DOWN: number;
            const MOVE: number;
            const SCROLL: number;
            const UP: number;
        }
        namespace EventTouch {
            const BEGAN: number;
            const CANCELED: number;
            const ENDED: number;
            const MAX_TOUCHES: number;
            const MOVED: number;
        }
        const KEYBOARD = 'keyboard';
        const MOUSE = 'mouse';
        const NONE: number;
        const NO_TYPE = 'no_type';
        const TOUCH = 'touch';
    }
    class FadeIn extends cc.ActionInterval {}
    class FadeOut extends cc.ActionInterval {}
    class FadeTo extends cc.ActionInterval {}
    class FiniteTimeAction extends cc.Action {}
    class FlipX extends cc.ActionInstant {}
    class FlipY extends cc.ActionInstant {}
    class Follow extends cc.Action {}
    class Font extends cc.Asset {}
    /** @deprecated nucifera does not support it. */
    const GradientRange: any;
    class Graphics extends cc.RenderComponent {}
    interface Graphics {
        lineWidth: number;
        lineJoin: cc.Graphics.LineJoin;
        lineCap: cc.Graphics.LineCap;
        miterLimit: number;
        strokeColor: cc.Color;
        fillColor: cc.Color;
        moveTo(x: number, y: number): void;
        lineTo(x: number, y: number): void;
        bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void;
        quadraticCurveTo(x1: number, y1: number, x: number, y: number): void;
        arc(x: number, y: number, r: number, from: number, to: number, way?: boolean): void;
        ellipse(x: number, y: number, across: number, up: number): void;
        circle(x: number, y: number, radius: number): void;
        rect(x: number, y: number, w: number, h: number): void;
        roundRect(x: number, y: number, w: number, h: number, radius: number): void;
        fillRect(x: number, y: number, w: number, h: number): void;
        close(): void;
        fill(): void;
        stroke(): void;
        clear(): void;
    }
    namespace Graphics {
        enum LineCap {
            BUTT = 0,
            ROUND = 1,
            SQUARE = 2,
        }
        enum LineJoin {
            BEVEL = 0,
            ROUND = 1,
            MITER = 2,
        }
    }
    class Hide extends cc.ActionInstant {}
    namespace Intersection {
        function lineLine(a: cc.Vec2Like, b: cc.Vec2Like, c: cc.Vec2Like, d: cc.Vec2Like): boolean;
        function lineRect(a: cc.Vec2Like, b: cc.Vec2Like, rect: cc.RectLike): boolean;
        function linePolygon(a: cc.Vec2Like, b: cc.Vec2Like, polygon: cc.Vec2Like[]): boolean;
        function rectRect(a: cc.RectLike, b: cc.RectLike): boolean;
        function rectPolygon(rect: cc.RectLike, polygon: cc.Vec2Like[]): boolean;
        function polygonPolygon(a: cc.Vec2Like[], b: cc.Vec2Like[]): boolean;
        function pointInPolygon(point: cc.Vec2Like, polygon: cc.Vec2Like[]): boolean;
        function pointLineDistance(point: cc.Vec2Like, a: cc.Vec2Like, b: cc.Vec2Like, isSegment?: boolean): number;
    }
    class Joint extends cc.Component {}
    interface Joint {
        get anchor(): cc.Vec2; set anchor(value: cc.Vec2Like);
        get connectedAnchor(): cc.Vec2; set connectedAnchor(value: cc.Vec2Like);
        collideConnected: boolean;
        apply(): void;
        getWorldAnchor(): cc.Vec2;
        getWorldConnectedAnchor(): cc.Vec2;
        getReactionForce(): cc.Vec2;
        getReactionTorque(): number;
    }
    class JsonAsset extends cc.Asset {}
    class JumpBy extends cc.ActionInterval {}
    class JumpTo extends cc.ActionInterval {}
    export import KEY = cc.macro.KEY;
    class Label extends cc.RenderComponent {}
    interface Label {
        enableBold: boolean;
        enableItalic: boolean;
        enableUnderline: boolean;
        string: string;
        get font(): cc.Asset; set font(value: cc.Asset | null);
        fontSize: number;
        lineHeight: number;
        spacingX: number;
        horizontalAlign: cc.Label.HorizontalAlign;
        verticalAlign: cc.Label.VerticalAlign;
        overflow: cc.Label.Overflow;
        enableWrapText: boolean;
        srcBlendFactor: cc.macro.BlendFactor;
        dstBlendFactor: cc.macro.BlendFactor;
        fontFamily: string;
        cacheMode: number;
        underlineHeight: number;
        useSystemFont: boolean;
        readonly actualFontSize: number;
    }
    namespace Label {
        enum CacheMode {
            NONE = 0,
            BITMAP = 1,
            CHAR = 2,
        }
        export import HorizontalAlign = cc.macro.TextAlignment;
        enum Overflow {
            NONE = 0,
            CLAMP = 1,
            SHRINK = 2,
            RESIZE_HEIGHT = 3,
        }
        export import VerticalAlign = cc.macro.VerticalTextAlignment;
    }
    class LabelAtlas extends cc.BitmapFont {}
    class LabelOutline extends cc.Component {}
    interface LabelOutline {
        color: cc.Color;
        width: number;
    }
    class LabelShadow extends cc.Component {}
    interface LabelShadow {
        color: cc.Color;
        get offset(): cc.Vec2; set offset(value: cc.Vec2Like);
        blur: number;
    }
    class Layout extends cc.Component {}
    interface Layout {
        type: cc.Layout.Type;
        resizeMode: cc.Layout.ResizeMode;
        get cellSize(): cc.Size; set cellSize(value: cc.SizeLike);
        startAxis: cc.Layout.AxisDirection;
        paddingLeft: number;
        paddingRight: number;
        paddingTop: number;
        paddingBottom: number;
        spacingX: number;
        spacingY: number;
        horizontalDirection: cc.Layout.HorizontalDirection;
        verticalDirection: cc.Layout.VerticalDirection;
        affectedByScale: boolean;
        updateLayout(): void;
    }
    namespace Layout {
        enum AxisDirection {
            HORIZONTAL = 0,
            VERTICAL = 1,
        }
        enum HorizontalDirection {
            LEFT_TO_RIGHT = 0,
            RIGHT_TO_LEFT = 1,
        }
        enum ResizeMode {
            NONE = 0,
            CONTAINER = 1,
            CHILDREN = 2,
        }
        enum Type {
            NONE = 0,
            HORIZONTAL = 1,
            VERTICAL = 2,
            GRID = 3,
        }
        enum VerticalDirection {
            BOTTOM_TO_TOP = 0,
            TOP_TO_BOTTOM = 1,
        }
    }
    /** @deprecated nucifera does not support it. */
    class Light extends cc.Component {}
    /** @deprecated nucifera does not support it. */
    const LoadingItems: any;
    class Mask extends cc.RenderComponent {}
    interface Mask {
        type: cc.Mask.Type;
        segements: number;
        get spriteFrame(): cc.SpriteFrame; set spriteFrame(value: cc.SpriteFrame | null);
        alphaThreshold: number;
        inverted: boolean;
    }
    namespace Mask {
        enum Type {
            RECT = 0,
            ELLIPSE = 1,
            IMAGE_STENCIL = 2,
        }
    }
    interface Mat3Class {
        readonly IDENTITY: Mat3;
    }
    interface Mat4Class {
        readonly IDENTITY: cc.Mat4;
    }
    class Material extends cc.Asset {}
    interface Material {
        get effectAsset(): cc.EffectAsset; set effectAsset(value: cc.EffectAsset | null);
        techniqueIndex: number;
        setCullMode(): void;
        setDepth(): void;
        setStencil(): void;
        setStencilEnabled(): void;
    }
    namespace Material {
        function getBuiltinMaterial(name: string): cc.Material;
        function createWithBuiltin(name: string): cc.Material;
        namespace BUILTIN_NAME {
            const GRAY_SPRITE = '2d-gray-sprite';
            const SPRITE = '2d-sprite';
            const UNLIT = 'unlit';
        }
        const getInstantiatedBuiltinMaterial: typeof cc.MaterialVariant.createWithBuiltin;
        const getInstantiatedMaterial: typeof cc.MaterialVariant.create;
    }
    // @ts-ignore: it has statics of the same names as its base.
    class MaterialVariant extends cc.Material {}
    interface MaterialVariant {
        readonly material: cc.Material;
    }
    namespace MaterialVariant {
        function create(value?: cc.Material | null): cc.Material;
        function createWithBuiltin(name: string): cc.Material;
    }
    /** @deprecated nucifera does not support it. */
    class Mesh extends cc.Asset {}
    /** @deprecated nucifera does not support it. */
    const MeshBuffer: any;
    /** @deprecated nucifera does not support it. */
    class MeshRenderer extends cc.RenderComponent {}
    class MissingScript extends cc.Component {}
    /** @deprecated nucifera does not support it. */
    class Model extends cc.Asset {}
    class MotionStreak extends cc.RenderComponent {}
    interface MotionStreak {
        get texture(): cc.Texture2D; set texture(value: cc.Texture2D | null);
        stroke: number;
        minSeg: number;
        color: cc.Color;
        fastMode: boolean;
        fadeTime: number;
        srcBlendFactor: cc.macro.BlendFactor;
        dstBlendFactor: cc.macro.BlendFactor;
        reset(): void;
    }
    class MotorJoint extends cc.Joint {}
    interface MotorJoint {
        get linearOffset(): cc.Vec2; set linearOffset(value: cc.Vec2Like);
        angularOffset: number;
        maxForce: number;
        maxTorque: number;
        correctionFactor: number;
    }
    class MouseJoint extends cc.Joint {}
    interface MouseJoint {
        get mouseRegion(): cc.Node; set mouseRegion(value: cc.Node | null);
        frequency: number;
        dampingRatio: number;
        maxForce: number;
        get target(): cc.Vec2; set target(value: cc.Vec2Like);
    }
    class MoveBy extends cc.ActionInterval {}
    class MoveTo extends cc.ActionInterval {}
    interface Node {
        x: number;
        y: number;
        angle: number;
        rotation: number;
        scale: number;
        scaleX: number;
        scaleY: number;
        opacity: number;
        width: number;
        height: number;
        anchorX: number;
        anchorY: number;
        skewX: number;
        skewY: number;
        name: string;
        readonly uuid: string;
        readonly isValid: boolean;
        active: boolean;
        readonly activeInHierarchy: boolean;
        get position(): cc.Vec3; set position(value: cc.Vec3Like);
        z: number;
        scaleZ: number;
        get eulerAngles(): cc.Vec3; set eulerAngles(value: cc.Vec3Like);
        is3DNode: boolean;
        color: cc.Color;
        groupIndex: number;
        group: string;
        zIndex: number;
        readonly right: cc.Vec3;
        readonly up: cc.Vec3;
        get parent(): cc.Node; set parent(value: cc.Node | null);
        readonly childrenCount: number;
        getContentSize(): cc.Size;
        getAnchorPoint(): cc.Vec2;
        pauseSystemEvents(below?: boolean): void;
        resumeSystemEvents(below?: boolean): void;
        convertToWorldSpace(point: cc.Vec2Like): cc.Vec2;
        convertToNodeSpace(point: cc.Vec2Like): cc.Vec2;
        getBoundingBox(): cc.Rect;
        getBoundingBoxToWorld(): cc.Rect;
        setParent(parent?: cc.Node | null): void;
        addChild(child: cc.Node, zIndex?: number, name?: string | null): void;
        insertChild(child: cc.Node, index: number): void;
        removeChild(child?: cc.Node | null, cleanup?: boolean): void;
        removeFromParent(cleanup?: boolean): void;
        removeAllChildren(cleanup?: boolean): void;
        cleanup(): void;
        destroy(): boolean;
        destroyAllChildren(): void;
        getChildByName(name: string): cc.Node;
        getChildByUuid(uuid: string): cc.Node;
        isChildOf(above?: cc.Node | null): boolean;
        getSiblingIndex(): number;
        setSiblingIndex(index: number): void;
        sortAllChildren(): void;
    }
    namespace Node {
        enum BuiltinGroupIndex {
            DEBUG = 31,
        }
        namespace EventType {
            const ACTIVE_IN_HIERARCHY_CHANGED = 'active-in-hierarchy-changed';
            const ANCHOR_CHANGED = 'anchor-changed';
            const CHILD_ADDED = 'child-added';
            const CHILD_REMOVED = 'child-removed';
            const CHILD_REORDER = 'child-reorder';
            const COLOR_CHANGED = 'color-changed';
            const GROUP_CHANGED = 'group-changed';
            const MOUSE_DOWN = 'mousedown';
            const MOUSE_ENTER = 'mouseenter';
            const MOUSE_LEAVE = 'mouseleave';
            const MOUSE_MOVE = 'mousemove';
            const MOUSE_UP = 'mouseup';
            const MOUSE_WHEEL = 'mousewheel';
            const POSITION_CHANGED = 'position-changed';
            const ROTATION_CHANGED = 'rotation-changed';
            const SCALE_CHANGED = 'scale-changed';
            const SIBLING_ORDER_CHANGED = 'sibling-order-changed';
            const SIZE_CHANGED = 'size-changed';
            const TOUCH_CANCEL = 'touchcancel';
            const TOUCH_END = 'touchend';
            const TOUCH_MOVE = 'touchmove';
            const TOUCH_START = 'touchstart';
        }
    }
    namespace Object {
        enum Flags {
            Destroyed = 1,
            DontSave = 8,
            EditorOnly = 16,
            DontDestroy = 64,
            Destroying = 128,
            LockedInEditor = 512,
            HideInHierarchy = 1024,
        }
    }
    // @ts-ignore: it has statics of the same names as its base.
    class PageView extends cc.ScrollView {}
    interface PageView {
        sizeMode: cc.PageView.SizeMode;
        direction: cc.Layout.AxisDirection;
        scrollThreshold: number;
        autoPageTurningThreshold: number;
        pageTurningSpeed: number;
        pageTurningEventTiming: number;
        pageEvents: cc.ClickEvent[];
        getPages(): cc.Node[];
        getCurrentPageIndex(): number;
        setCurrentPageIndex(page: number): void;
        scrollToPage(page: number, seconds?: number): void;
        addPage(page: cc.Node): void;
        insertPage(page: cc.Node, index: number): void;
        removePage(page?: cc.Node | null): void;
        removePageAtIndex(page: number): void;
        removeAllPages(): void;
    }
    namespace PageView {
        enum Direction {
            Horizontal = 0,
            Vertical = 1,
        }
        enum EventType {
            PAGE_TURNING = 0,
        }
        enum SizeMode {
            Unified = 0,
            Free = 1,
        }
    }
    class PageViewIndicator extends cc.Component {}
    interface PageViewIndicator {
        get spriteFrame(): cc.SpriteFrame; set spriteFrame(value: cc.SpriteFrame | null);
        direction: cc.PageViewIndicator.Direction;
        get cellSize(): cc.Size; set cellSize(value: cc.SizeLike);
        spacing: number;
    }
    namespace PageViewIndicator {
        export import Direction = cc.Layout.AxisDirection;
    }
    class ParticleAsset extends cc.Asset {}
    interface ParticleAsset {
        get spriteFrame(): cc.SpriteFrame; set spriteFrame(value: cc.SpriteFrame | null);
    }
    class ParticleSystem extends cc.RenderComponent {}
    interface ParticleSystem {
        life: number;
        lifeVar: number;
        angle: number;
        angleVar: number;
        startColor: cc.Color;
        startColorVar: cc.Color;
        endColor: cc.Color;
        endColorVar: cc.Color;
        startSize: number;
        startSizeVar: number;
        endSize: number;
        endSizeVar: number;
        startSpin: number;
        startSpinVar: number;
        endSpin: number;
        endSpinVar: number;
        speed: number;
        speedVar: number;
        radialAccel: number;
        radialAccelVar: number;
        tangentialAccel: number;
        tangentialAccelVar: number;
        startRadius: number;
        startRadiusVar: number;
        endRadius: number;
        endRadiusVar: number;
        rotatePerS: number;
        rotatePerSVar: number;
        custom: boolean;
        get file(): cc.ParticleAsset; set file(value: cc.ParticleAsset | null);
        get spriteFrame(): cc.SpriteFrame; set spriteFrame(value: cc.SpriteFrame | null);
        positionType: cc.ParticleSystem.PositionType;
        srcBlendFactor: cc.macro.BlendFactor;
        dstBlendFactor: cc.macro.BlendFactor;
        playOnLoad: boolean;
        autoRemoveOnFinish: boolean;
        totalParticles: number;
        duration: number;
        emissionRate: number;
        emitterMode: cc.ParticleSystem.EmitterMode;
        rotationIsDir: boolean;
        get sourcePos(): cc.Vec2; set sourcePos(value: cc.Vec2Like);
        get posVar(): cc.Vec2; set posVar(value: cc.Vec2Like);
        get gravity(): cc.Vec2; set gravity(value: cc.Vec2Like);
        get texture(): cc.Texture2D; set texture(value: cc.Texture2D | null);
        readonly particleCount: number;
        readonly active: boolean;
        readonly stopped: boolean;
        stopSystem(): void;
        resetSystem(): void;
        isFull(): boolean;
        setTextureWithRect(texture: cc.Texture2D, rect?: cc.RectLike | null): void;
        addParticle(): void;
    }
    namespace ParticleSystem {
        const DURATION_INFINITY: number;
        enum EmitterMode {
            GRAVITY = 0,
            RADIUS = 1,
        }
        enum PositionType {
            FREE = 0,
            RELATIVE = 1,
            GROUPED = 2,
        }
        const START_RADIUS_EQUAL_TO_END_RADIUS: number;
        const START_SIZE_EQUAL_TO_END_SIZE: number;
    }
    /** @deprecated nucifera does not support it. */
    class ParticleSystem3D extends cc.RenderComponent {}
    class PhysicsBoxCollider extends cc.PhysicsCollider {}
    interface PhysicsBoxCollider {
        get size(): cc.Size; set size(value: cc.SizeLike);
    }
    class PhysicsChainCollider extends cc.PhysicsCollider {}
    interface PhysicsChainCollider {
        loop: boolean;
        get points(): cc.Vec2[]; set points(value: cc.Vec2Like[]);
    }
    class PhysicsCircleCollider extends cc.PhysicsCollider {}
    interface PhysicsCircleCollider {
        radius: number;
    }
    class PhysicsCollider extends cc.Collider {}
    interface PhysicsCollider {
        tag: number;
        editing: boolean;
        get offset(): cc.Vec2; set offset(value: cc.Vec2Like);
        density: number;
        friction: number;
        restitution: number;
        sensor: boolean;
        apply(): void;
        getAABB(): cc.Rect;
    }
    class PhysicsContact extends cc.Object {}
    interface PhysicsContact {
        disabled: boolean;
        disabledOnce: boolean;
        isTouching(): boolean;
        setEnabled(is?: boolean): void;
        getManifold(): void;
        getFriction(): void;
        setFriction(): void;
        resetFriction(): void;
        getRestitution(): void;
        setRestitution(): void;
        resetRestitution(): void;
        getTangentSpeed(): void;
        setTangentSpeed(): void;
    }
    class PhysicsManager {}
    interface PhysicsManager {
        enabled: boolean;
        get gravity(): cc.Vec2; set gravity(value: cc.Vec2Like);
        enabledAccumulator: boolean;
        debugDrawFlags: number;
        FIXED_TIME_STEP: number;
        MAX_ACCUMULATOR: number;
        VELOCITY_ITERATIONS: number;
        POSITION_ITERATIONS: number;
    }
    namespace PhysicsManager {
        enum DrawBits {
            e_none = 0,
            e_shapeBit = 1,
            e_jointBit = 2,
            e_aabbBit = 4,
            e_pairBit = 8,
            e_centerOfMassBit = 16,
            e_particleBit = 32,
            e_all = 63,
            e_controllerBit = 64,
        }
        let FIXED_TIME_STEP: number;
        let MAX_ACCUMULATOR: number;
        let POSITION_ITERATIONS: number;
        let PTM_RATIO: number;
        let VELOCITY_ITERATIONS: number;
    }
    class PhysicsPolygonCollider extends cc.PhysicsCollider {}
    interface PhysicsPolygonCollider {
        get points(): cc.Vec2[]; set points(value: cc.Vec2Like[]);
    }
    /** @deprecated nucifera does not support it. */
    const Pipeline: any;
    class Place extends cc.ActionInstant {}
    class PolygonCollider extends cc.Collider {}
    interface PolygonCollider {
        threshold: number;
        get points(): cc.Vec2[]; set points(value: cc.Vec2Like[]);
    }
    class Prefab extends cc.Asset {}
    interface Prefab {
        get data(): cc.Node; set data(value: cc.Node | null);
    }
    namespace Prefab {
        enum OptimizationPolicy {
            AUTO = 0,
            SINGLE_INSTANCE = 1,
            MULTI_INSTANCE = 2,
        }
    }
    class PrismaticJoint extends cc.Joint {}
    interface PrismaticJoint {
        get localAxisA(): cc.Vec2; set localAxisA(value: cc.Vec2Like);
        referenceAngle: number;
        enableLimit: boolean;
        lowerLimit: number;
        upperLimit: number;
        enableMotor: boolean;
        motorSpeed: number;
        maxMotorForce: number;
    }
    class PrivateNode extends cc.Node {}
    class ProgressBar extends cc.Component {}
    interface ProgressBar {
        mode: cc.ProgressBar.Mode;
        totalLength: number;
        progress: number;
        reverse: boolean;
    }
    namespace ProgressBar {
        enum Mode {
            HORIZONTAL = 0,
            VERTICAL = 1,
            FILLED = 2,
        }
    }
    interface QuatClass {
        readonly IDENTITY: cc.Quat;
    }
    export import RawAsset = cc.Asset;
    enum RayCastType {
        Closest = 0,
        Any = 1,
        AllClosest = 2,
        All = 3,
    }
    class RemoveSelf extends cc.ActionInstant {}
    class RenderComponent extends cc.Component {}
    interface RenderComponent {
        materials: cc.Material[];
        getMaterials(): cc.Material[];
        getMaterial(index: number): cc.Material;
        setVertsDirty(): void;
    }
    /** @deprecated nucifera does not support it. */
    const RenderData: any;
    /** @deprecated nucifera does not support it. */
    const RenderFlow: any;
    class RenderTexture extends cc.Texture2D {}
    interface RenderTexture {
        updateSize(width: number, height: number): void;
        drawTextureAt(): void;
    }
    namespace RenderTexture {
        enum DepthStencilFormat {
            RB_FMT_D16 = 33189,
            RB_FMT_D24S8 = 34041,
            RB_FMT_S8 = 36168,
        }
    }
    class Repeat extends cc.ActionInterval {}
    class RepeatForever extends cc.ActionInterval {}
    enum ResolutionPolicy {
        EXACT_FIT = 0,
        NO_BORDER = 1,
        SHOW_ALL = 2,
        FIXED_HEIGHT = 3,
        FIXED_WIDTH = 4,
        UNKNOWN = 5,
    }
    class ReverseTime extends cc.ActionInterval {}
    class RevoluteJoint extends cc.Joint {}
    interface RevoluteJoint {
        referenceAngle: number;
        enableLimit: boolean;
        lowerAngle: number;
        upperAngle: number;
        enableMotor: boolean;
        motorSpeed: number;
        maxMotorTorque: number;
        getJointAngle(): number;
        setLimits(lower: number, upper: number): void;
    }
    class RichText extends cc.RenderComponent {}
    interface RichText {
        string: string;
        get font(): cc.Asset; set font(value: cc.Asset | null);
        fontFamily: string;
        fontSize: number;
        lineHeight: number;
        maxWidth: number;
        horizontalAlign: cc.RichText.HorizontalAlign;
        get imageAtlas(): cc.SpriteAtlas; set imageAtlas(value: cc.SpriteAtlas | null);
        handleTouchEvent: boolean;
        cacheMode: number;
        useSystemFont: boolean;
    }
    namespace RichText {
        export import HorizontalAlign = cc.macro.TextAlignment;
        export import VerticalAlign = cc.macro.VerticalTextAlignment;
    }
    class RigidBody extends cc.Component {}
    interface RigidBody {
        type: cc.RigidBodyType;
        allowSleep: boolean;
        gravityScale: number;
        linearDamping: number;
        angularDamping: number;
        get linearVelocity(): cc.Vec2; set linearVelocity(value: cc.Vec2Like);
        angularVelocity: number;
        fixedRotation: boolean;
        enabledContactListener: boolean;
        bullet: boolean;
        awakeOnLoad: boolean;
        awake: boolean;
        active: boolean;
        getWorldRotation(): number;
        getMass(): number;
        getInertia(): number;
        applyForce(force: cc.Vec2Like, point?: cc.Vec2Like | null, wakes?: boolean): void;
        applyForceToCenter(force: cc.Vec2Like, wakes?: boolean): void;
        applyLinearImpulse(impulse: cc.Vec2Like, point?: cc.Vec2Like | null, wakes?: boolean): void;
        applyTorque(torque: number, wakes?: boolean): void;
        applyAngularImpulse(impulse: number, wakes?: boolean): void;
        syncPosition(glides?: boolean): void;
        syncRotation(glides?: boolean): void;
    }
    /** @deprecated nucifera does not support it. */
    class RigidBody3D extends cc.Component {}
    enum RigidBodyType {
        Static = 0,
        Kinematic = 1,
        Dynamic = 2,
        Animated = 3,
    }
    class RopeJoint extends cc.Joint {}
    interface RopeJoint {
        maxLength: number;
    }
    class RotateBy extends cc.ActionInterval {}
    class RotateTo extends cc.ActionInterval {}
    class SafeArea extends cc.Component {}
    interface SafeArea {
        updateArea(): void;
    }
    class ScaleBy extends cc.ActionInterval {}
    class ScaleTo extends cc.ActionInterval {}
    class Scene extends cc.Node {}
    class SceneAsset extends cc.Asset {}
    class Scheduler {}
    namespace Scheduler {
        const PRIORITY_NON_SYSTEM: number;
        const PRIORITY_SYSTEM: number;
    }
    class ScrollView extends cc.ViewGroup {}
    interface ScrollView {
        get content(): cc.Node; set content(value: cc.Node | null);
        horizontal: boolean;
        vertical: boolean;
        inertia: boolean;
        brake: number;
        elastic: boolean;
        bounceDuration: number;
        cancelInnerEvents: boolean;
        scrollEvents: cc.ClickEvent[];
        getScrollOffset(): cc.Vec2;
        getMaxScrollOffset(): cc.Vec2;
        getContentPosition(): cc.Vec2;
        setContentPosition(position: cc.Vec2Like): void;
        stopAutoScroll(): void;
        isScrolling(): boolean;
        isAutoScrolling(): boolean;
    }
    namespace ScrollView {
        enum EventType {
            SCROLL_TO_TOP = 0,
            SCROLL_TO_BOTTOM = 1,
            SCROLL_TO_LEFT = 2,
            SCROLL_TO_RIGHT = 3,
            SCROLLING = 4,
            BOUNCE_TOP = 5,
            BOUNCE_BOTTOM = 6,
            BOUNCE_LEFT = 7,
            BOUNCE_RIGHT = 8,
            SCROLL_ENDED = 9,
            TOUCH_UP = 10,
            AUTOSCROLL_ENDED_WITH_THRESHOLD = 11,
            SCROLL_BEGAN = 12,
        }
    }
    class Scrollbar extends cc.Component {}
    interface Scrollbar {
        direction: cc.Scrollbar.Direction;
        enableAutoHide: boolean;
        autoHideTime: number;
        show(): void;
        hide(): void;
    }
    namespace Scrollbar {
        export import Direction = cc.Layout.AxisDirection;
    }
    class Sequence extends cc.ActionInterval {}
    class Show extends cc.ActionInstant {}
    namespace Size {
        const ZERO: cc.Size;
        const ZERO_R: cc.Size;
    }
    /** @deprecated nucifera does not support it. */
    class Skeleton extends cc.Asset {}
    /** @deprecated nucifera does not support it. */
    class SkeletonAnimation extends cc.Animation {}
    /** @deprecated nucifera does not support it. */
    class SkeletonAnimationClip extends cc.AnimationClip {}
    class SkewBy extends cc.ActionInterval {}
    class SkewTo extends cc.ActionInterval {}
    /** @deprecated nucifera does not support it. */
    class SkinnedMeshRenderer extends cc.MeshRenderer {}
    class Slider extends cc.Component {}
    interface Slider {
        progress: number;
        direction: cc.Layout.AxisDirection;
        slideEvents: cc.ClickEvent[];
    }
    namespace Slider {
        export import Direction = cc.PageView.Direction;
    }
    class Spawn extends cc.ActionInterval {}
    class Speed extends cc.Action {}
    /** @deprecated nucifera does not support it. */
    class SphereCollider3D extends cc.Collider3D {}
    class Sprite extends cc.RenderComponent {}
    interface Sprite {
        get spriteFrame(): cc.SpriteFrame; set spriteFrame(value: cc.SpriteFrame | null);
        type: cc.Sprite.Type;
        trim: boolean;
        srcBlendFactor: cc.macro.BlendFactor;
        dstBlendFactor: cc.macro.BlendFactor;
        fillType: cc.Sprite.FillType;
        get fillCenter(): cc.Vec2; set fillCenter(value: cc.Vec2Like);
        sizeMode: cc.Sprite.SizeMode;
        fillStart: number;
        fillRange: number;
        getState(): number;
        setState(state: number): void;
        setVisible(flag?: boolean): void;
    }
    namespace Sprite {
        enum FillType {
            HORIZONTAL = 0,
            VERTICAL = 1,
            RADIAL = 2,
        }
        enum SizeMode {
            CUSTOM = 0,
            TRIMMED = 1,
            RAW = 2,
        }
        enum State {
            NORMAL = 0,
            GRAY = 1,
        }
        enum Type {
            SIMPLE = 0,
            SLICED = 1,
            TILED = 2,
            FILLED = 3,
            MESH = 4,
        }
    }
    class SpriteAtlas extends cc.Asset {}
    interface SpriteAtlas {
        getSpriteFrame(name: string): cc.SpriteFrame;
        getSpriteFrames(): cc.SpriteFrame[];
        getTexture(): cc.Texture2D;
    }
    interface SpriteFrame {
        vertices: any;
        insetLeft: number;
        insetTop: number;
        insetRight: number;
        insetBottom: number;
        setTexture(texture?: cc.Texture2D | null, rect?: cc.RectLike | null, isRotated?: boolean, offset?: cc.Vec2Like | null, originalSize?: cc.SizeLike | null): boolean;
        initWithTexture(texture?: cc.Texture2D | null, rect?: cc.RectLike | null, isRotated?: boolean, offset?: cc.Vec2Like | null, originalSize?: cc.SizeLike | null): boolean;
        clone(): cc.SpriteFrame;
        copy(): cc.SpriteFrame;
        getTexture(): cc.Texture2D;
        textureLoaded(): boolean;
        ensureLoadTexture(): void;
        getRect(): cc.Rect;
        getOffset(): cc.Vec2;
        getOriginalSize(): cc.Size;
        isRotated(): boolean;
        isFlipX(): boolean;
        isFlipY(): boolean;
        setRect(rect?: cc.RectLike | null): void;
        setOffset(offset: cc.Vec2Like): void;
        setOriginalSize(size: cc.SizeLike): void;
        setRotated(on?: boolean): void;
        setFlipX(on?: boolean): void;
        setFlipY(on?: boolean): void;
    }
    /** @deprecated nucifera does not support it. */
    class StudioComponent extends cc.Component {}
    /** @deprecated nucifera does not support it. */
    class SubContextView extends cc.Component {}
    /** @deprecated nucifera does not support it. */
    class SwanSubContextView extends cc.Component {}
    class SystemEvent extends cc.EventTarget {}
    namespace SystemEvent {
        namespace EventType {
            const DEVICEMOTION = 'devicemotion';
            const KEY_DOWN = 'keydown';
            const KEY_UP = 'keyup';
        }
    }
    class TTFFont extends cc.Font {}
    class TargetedAction extends cc.ActionInterval {}
    export import TextAlignment = cc.macro.TextAlignment;
    class TextAsset extends cc.Asset {}
    interface TextAsset {
        text: string;
    }
    class Texture2D extends cc.Asset {}
    interface Texture2D {
        readonly width: number;
        readonly height: number;
        genMipmaps: boolean;
        initWithData(bytes: ArrayBufferView, format: number, width: number, height: number): boolean;
        setFilters(min: cc.Texture2D.Filter, mag: cc.Texture2D.Filter): void;
        setWrapMode(s: cc.Texture2D.WrapMode, t: cc.Texture2D.WrapMode): void;
        setPremultiplyAlpha(on?: boolean): void;
        hasPremultipliedAlpha(): boolean;
    }
    namespace Texture2D {
        enum Filter {
            NEAREST = 9728,
            LINEAR = 9729,
        }
        enum PixelFormat {
            A8 = 8,
            I8 = 9,
            AI8 = 10,
            RGB888 = 15,
            RGBA8888 = 16,
        }
        enum WrapMode {
            REPEAT = 10497,
            CLAMP_TO_EDGE = 33071,
            MIRRORED_REPEAT = 33648,
        }
    }
    class TiledLayer extends cc.RenderComponent {}
    interface TiledLayer {
        setTiledTileAt(x: number, y: number, tile?: cc.Component | null): cc.Component;
        getLayerName(): string;
        setLayerName(name: string): void;
        getProperties(): any;
        getProperty(name: string): any;
        getLayerOrientation(): cc.TiledMap.Orientation;
        getLayerSize(): cc.Size;
        getMapTileSize(): cc.Size;
        getTextures(): cc.Texture2D[];
        setTextures(textures: cc.Texture2D[]): void;
        getTileSets(): any[];
        setTileSet(): void;
        setTileSets(): void;
        enableCulling(culls?: boolean): void;
        addUserNode(node: cc.Node): boolean;
        removeUserNode(node: cc.Node): boolean;
        destroyUserNode(node: cc.Node): void;
    }
    class TiledMap extends cc.Component {}
    interface TiledMap {
        get tmxAsset(): cc.TiledMapAsset; set tmxAsset(value: cc.TiledMapAsset | null);
        getMapSize(): cc.Size;
        getTileSize(): cc.Size;
        getMapOrientation(): cc.TiledMap.Orientation;
        getProperties(): any;
        getProperty(name: string): any;
        getPropertiesForGID(gid: number): any;
        enableCulling(culls?: boolean): void;
    }
    namespace TiledMap {
        enum Orientation {
            ORTHO = 0,
            HEX = 1,
            ISO = 2,
        }
        enum Property {
            NONE = 0,
            MAP = 1,
            LAYER = 2,
            OBJECTGROUP = 3,
            OBJECT = 4,
            TILE = 5,
        }
        enum RenderOrder {
            RightDown = 0,
            RightUp = 1,
            LeftDown = 2,
            LeftUp = 3,
        }
        enum StaggerAxis {
            STAGGERAXIS_X = 0,
            STAGGERAXIS_Y = 1,
        }
        enum StaggerIndex {
            STAGGERINDEX_ODD = 0,
            STAGGERINDEX_EVEN = 1,
        }
        enum TMXObjectType {
            RECT = 0,
            ELLIPSE = 1,
            POLYGON = 2,
            POLYLINE = 3,
            IMAGE = 4,
            TEXT = 5,
        }
        enum TileFlag {
            FLIPPED_MASK = 268435455,
            DIAGONAL = 536870912,
            VERTICAL = 1073741824,
            HORIZONTAL = 2147483648,
            FLIPPED_ALL = 4026531840,
        }
    }
    class TiledMapAsset extends cc.Asset {}
    class TiledObjectGroup extends cc.Component {}
    interface TiledObjectGroup {
        getGroupName(): string;
        getProperties(): any;
        getProperty(name: string): any;
        getPositionOffset(): cc.Vec2;
    }
    class TiledTile extends cc.Component {}
    interface TiledTile {
        x: number;
        y: number;
        gid: number;
    }
    class TiledUserNodeData extends cc.Component {}
    class TintBy extends cc.ActionInterval {}
    class TintTo extends cc.ActionInterval {}
    class Toggle extends cc.Button {}
    interface Toggle {
        isChecked: boolean;
        checkEvents: cc.ClickEvent[];
        toggle(): void;
        check(): void;
        uncheck(): void;
    }
    class ToggleContainer extends cc.Component {}
    interface ToggleContainer {
        allowSwitchOff: boolean;
        checkEvents: cc.ClickEvent[];
    }
    class ToggleGroup extends cc.Component {}
    interface ToggleGroup {
        allowSwitchOff: boolean;
    }
    class ToggleVisibility extends cc.ActionInstant {}
    interface Vec2Class {
        readonly ONE: cc.Vec2;
        readonly ONE_R: cc.Vec2;
        readonly RIGHT: cc.Vec2;
        readonly RIGHT_R: cc.Vec2;
        readonly UP: cc.Vec2;
        readonly UP_R: cc.Vec2;
        readonly ZERO: cc.Vec2;
        readonly ZERO_R: cc.Vec2;
    }
    interface Vec3Class {
        readonly FORWARD: cc.Vec3;
        readonly FORWARD_R: cc.Vec3;
        readonly FRONT_R: cc.Vec3;
        readonly ONE: cc.Vec3;
        readonly ONE_R: cc.Vec3;
        readonly RIGHT: cc.Vec3;
        readonly RIGHT_R: cc.Vec3;
        readonly UP: cc.Vec3;
        readonly UP_R: cc.Vec3;
        readonly ZERO: cc.Vec3;
        readonly ZERO_R: cc.Vec3;
    }
    interface Vec4Class {
        readonly NEG_ONE: cc.Vec4;
        readonly NEG_ONE_R: cc.Vec4;
        readonly ONE: cc.Vec4;
        readonly ONE_R: cc.Vec4;
        readonly ZERO: cc.Vec4;
        readonly ZERO_R: cc.Vec4;
    }
    export import VerticalTextAlignment = cc.macro.VerticalTextAlignment;
    class VideoClip extends cc.Asset {}
    class VideoPlayer extends cc.Component {}
    interface VideoPlayer {
        resourceType: cc.VideoPlayer.ResourceType;
        remoteURL: string;
        get clip(): cc.VideoClip; set clip(value: cc.VideoClip | null);
        volume: number;
        mute: boolean;
        keepAspectRatio: boolean;
        isFullscreen: boolean;
        stayOnBottom: boolean;
        videoPlayerEvent: cc.ClickEvent[];
        currentTime: number;
        getDuration(): number;
        isPlaying(): boolean;
        play(): void;
        resume(): void;
        pause(): void;
        stop(): void;
    }
    namespace VideoPlayer {
        enum EventType {
            PLAYING = 0,
            PAUSED = 1,
            STOPPED = 2,
            COMPLETED = 3,
            META_LOADED = 4,
            CLICKED = 5,
            READY_TO_PLAY = 6,
        }
        enum ResourceType {
            REMOTE = 0,
            LOCAL = 1,
        }
    }
    class ViewGroup extends cc.Component {}
    /** @deprecated nucifera does not support it. */
    class WXSubContextView extends cc.Component {}
    class WebView extends cc.Component {}
    interface WebView {
        url: string;
        webviewEvents: cc.ClickEvent[];
        setJavascriptInterfaceScheme(): void;
        setOnJSCallback(): void;
        evaluateJS(script: string): void;
    }
    namespace WebView {
        enum EventType {
            LOADING = 0,
            LOADED = 1,
            ERROR = 2,
        }
    }
    class WeldJoint extends cc.Joint {}
    interface WeldJoint {
        referenceAngle: number;
        frequency: number;
        dampingRatio: number;
    }
    class WheelJoint extends cc.Joint {}
    interface WheelJoint {
        get localAxisA(): cc.Vec2; set localAxisA(value: cc.Vec2Like);
        frequency: number;
        dampingRatio: number;
        enableMotor: boolean;
        motorSpeed: number;
        maxMotorTorque: number;
    }
    class Widget extends cc.Component {}
    interface Widget {
        isAlignTop: boolean;
        top: number;
        isAbsoluteTop: boolean;
        isAlignVerticalCenter: boolean;
        verticalCenter: number;
        isAbsoluteVerticalCenter: boolean;
        isAlignBottom: boolean;
        bottom: number;
        isAbsoluteBottom: boolean;
        isAlignLeft: boolean;
        left: number;
        isAbsoluteLeft: boolean;
        isAlignHorizontalCenter: boolean;
        horizontalCenter: number;
        isAbsoluteHorizontalCenter: boolean;
        isAlignRight: boolean;
        right: number;
        isAbsoluteRight: boolean;
        alignMode: cc.Widget.AlignMode;
        get target(): cc.Node; set target(value: cc.Node | null);
        readonly isStretchWidth: boolean;
        readonly isStretchHeight: boolean;
        isAlignOnce: boolean;
        updateAlignment(): void;
    }
    namespace Widget {
        enum AlignMode {
            ONCE = 0,
            ON_WINDOW_RESIZE = 1,
            ALWAYS = 2,
        }
    }
    enum WrapMode {
        Default = 0,
        Normal = 1,
        Loop = 2,
        PingPong = 22,
        Reverse = 36,
        LoopReverse = 38,
        PingPongReverse = 54,
    }
    namespace assetManager {
        /** @deprecated nucifera does not support it. */
        const builtins: any;
        /** @deprecated nucifera does not support it. */
        const dependUtil: any;
        namespace downloader {
            const bundleVers: Record<string, any>;
            let maxConcurrency: number;
            let maxRequestsPerFrame: number;
            let maxRetryCount: number;
            /** @deprecated nucifera does not support it. */
            const register: any;
            let retryInterval: number;
        }
        /** @deprecated nucifera does not support it. */
        const factory: any;
        /** @deprecated nucifera does not support it. */
        const fetchPipeline: any;
        /** @deprecated nucifera does not support it. */
        const parser: any;
        /** @deprecated nucifera does not support it. */
        const pipeline: any;
        const preloadAny: typeof cc.assetManager.loadAny;
        /** @deprecated nucifera does not support it. */
        const transformPipeline: any;
        /** @deprecated nucifera does not support it. */
        const utils: any;
    }
    namespace audioEngine {
        function isLoop(id: number): boolean;
        function setLoop(id: number, looped?: boolean): void;
        function getVolume(id: number): number;
        function setVolume(id: number, volume: number): void;
        function getCurrentTime(id: number): number;
        function setCurrentTime(id: number, seconds: number): boolean;
        function getDuration(id: number): number;
        function getState(id: number): number;
        function isPlaying(id: number): boolean;
        function setFinishCallback(id: number, callback?: cc.Callback | null): void;
        function pause(id: number): boolean;
        function resume(id: number): void;
        function stop(id: number): boolean;
        function pauseAll(): void;
        function resumeAll(): void;
        function stopAll(): void;
        function uncache(clip?: any): void;
        function uncacheAll(): void;
        function getMaxAudioInstance(): number;
        function setMaxAudioInstance(): void;
        function stopMusic(): void;
        function pauseMusic(): number;
        function resumeMusic(): number;
        function isMusicPlaying(): boolean;
        function getMusicVolume(): number;
        function setMusicVolume(volume: number): number;
        function getEffectsVolume(): number;
        function setEffectsVolume(volume: number): void;
        function pauseEffect(id: number): boolean;
        function resumeEffect(id: number): void;
        function stopEffect(id: number): boolean;
        function pauseAllEffects(): void;
        function resumeAllEffects(): void;
        function stopAllEffects(): void;
        enum AudioState {
            ERROR = 0,
            INITIALZING = 0,
            PLAYING = 1,
            PAUSED = 2,
            STOPPED = 3,
        }
    }
    const clamp01: typeof cc.misc.clamp01;
    const clampf: typeof cc.misc.clampf;
    namespace debug {
        function isDisplayStats(): boolean;
        function setDisplayStats(flag?: boolean): void;
        enum DebugMode {
            NONE = 0,
            INFO = 1,
            WARN = 2,
            ERROR = 3,
        }
    }
    const degreesToRadians: typeof cc.math.toRadian;
    /** @deprecated nucifera does not support it. */
    const deserialize: any;
    interface Director {
        calculateDeltaTime(): void;
        getRunningScene(): cc.Node;
        getDeltaTime(): number;
        getTotalTime(): number;
        getTotalFrames(): number;
        getWinSize(): cc.Size;
        getWinSizeInPixels(): cc.Size;
        getAnimationInterval(): number;
        setAnimationInterval(interval: number): void;
        pause(): void;
        resume(): void;
        isPaused(): boolean;
        stopAnimation(): void;
        startAnimation(): void;
        end(): void;
        mainLoop(): void;
        runScene(scene?: any, before?: cc.Callback | null, after?: cc.Callback | null): void;
        runSceneImmediate(scene?: any, before?: cc.Callback | null, after?: cc.Callback | null): void;
        pushScene(scene?: any): void;
        popScene(): void;
        popToRootScene(): void;
        loadScene(name: string, onLaunched?: cc.Callback | null, onUnloaded?: cc.Callback | null): boolean;
        readonly getVisibleOrigin: typeof cc.view.getVisibleOrigin;
        readonly getVisibleSize: typeof cc.view.getVisibleSize;
        readonly isDisplayStats: typeof cc.debug.isDisplayStats;
        readonly setDisplayStats: typeof cc.debug.setDisplayStats;
    }
    namespace dynamicAtlasManager {
        let atlasCount: number;
        let enabled: boolean;
        let maxAtlasCount: number;
        let maxFrameSize: number;
        let minFrameSize: number;
        let textureBleeding: boolean;
        let textureSize: number;
    }
    interface Game {
        readonly renderType: number;
        groupList: string[];
        collisionMatrix: boolean[][];
        step(): void;
        pause(): void;
        resume(): void;
        isPaused(): boolean;
        getFrameRate(): number;
        setFrameRate(value: number): void;
        restart(): void;
        end(): void;
        removePersistRootNode(node: cc.Node): void;
        isPersistRootNode(node: cc.Node): boolean;
        readonly EVENT_ENGINE_INITED: 'engine_inited';
        readonly EVENT_GAME_INITED: 'game_inited';
        readonly EVENT_HIDE: 'game_on_hide';
        readonly EVENT_RENDERER_INITED: 'renderer_inited';
        readonly EVENT_RESTART: 'game_on_restart';
        readonly EVENT_SHOW: 'game_on_show';
        readonly RENDER_TYPE_CANVAS: number;
        readonly RENDER_TYPE_OPENGL: number;
        readonly RENDER_TYPE_WEBGL: number;
    }
    /** @deprecated nucifera does not support it. */
    const geomUtils: any;
    enum gfx {
        BLEND_ZERO = 0,
        BLEND_ONE = 1,
        BLEND_SRC_COLOR = 768,
        BLEND_ONE_MINUS_SRC_COLOR = 769,
        BLEND_SRC_ALPHA = 770,
        BLEND_ONE_MINUS_SRC_ALPHA = 771,
        BLEND_DST_ALPHA = 772,
        BLEND_ONE_MINUS_DST_ALPHA = 773,
        BLEND_DST_COLOR = 774,
        BLEND_ONE_MINUS_DST_COLOR = 775,
        BLEND_FUNC_ADD = 32774,
        BLEND_FUNC_SUBTRACT = 32778,
        BLEND_FUNC_REVERSE_SUBTRACT = 32779,
        RB_FMT_D16 = 33189,
        RB_FMT_D24S8 = 34041,
        RB_FMT_S8 = 36168,
    }
    const info: typeof cc.log;
    /** @deprecated nucifera does not support it. */
    const internal: any;
    const isChildClassOf: typeof cc.js.isChildClassOf;
    const lerp: typeof cc.math.lerp;
    namespace loader {
        namespace downloader {
            const loadSubpackage: typeof cc.assetManager.loadBundle;
        }
        const loadResArray: typeof cc.loader.loadRes;
        const releaseAll: typeof cc.assetManager.releaseAll;
        const releaseAsset: typeof cc.loader.release;
        const setAutoReleaseRecursively: typeof cc.loader.setAutoRelease;
    }
    namespace macro {
        let ALLOW_IMAGE_BITMAP: boolean;
        let BATCH_VERTEX_COUNT: number;
        enum BlendFactor {
            ZERO = 0,
            ONE = 1,
            SRC_COLOR = 768,
            ONE_MINUS_SRC_COLOR = 769,
            SRC_ALPHA = 770,
            ONE_MINUS_SRC_ALPHA = 771,
            DST_ALPHA = 772,
            ONE_MINUS_DST_ALPHA = 773,
            DST_COLOR = 774,
            ONE_MINUS_DST_COLOR = 775,
        }
        let CLEANUP_IMAGE_CACHE: boolean;
        let DEG: number;
        const DENSITYDPI_DEVICE = 'device-dpi';
        const DENSITYDPI_HIGH = 'high-dpi';
        const DENSITYDPI_LOW = 'low-dpi';
        const DENSITYDPI_MEDIUM = 'medium-dpi';
        let DIRECTOR_STATS_POSITION: cc.Vec2;
        let DOWNLOAD_MAX_CONCURRENT: number;
        let DST_ALPHA: number;
        let DST_COLOR: number;
        let ENABLE_CULLING: boolean;
        let ENABLE_MULTI_TOUCH: boolean;
        let ENABLE_NATIVE_TTF_RENDERER: boolean;
        let ENABLE_STACKABLE_ACTIONS: boolean;
        let ENABLE_TILEDMAP_CULLING: boolean;
        let ENABLE_TRANSPARENT_CANVAS: boolean;
        let ENABLE_WEBGL_ANTIALIAS: boolean;
        let FIX_ARTIFACTS_BY_STRECHING_TEXEL_TMX: boolean;
        let FLT_EPSILON: number;
        enum ImageFormat {
            JPG = 0,
            PNG = 1,
            TIFF = 2,
            WEBP = 3,
            PVR = 4,
            ETC = 5,
            S3TC = 6,
            ATITC = 7,
            TGA = 8,
            RAWDATA = 9,
            UNKNOWN = 10,
        }
        enum KEY {
            none = 0,
            back = 6,
            backspace = 8,
            tab = 9,
            enter = 13,
            shift = 16,
            ctrl = 17,
            alt = 18,
            menu = 18,
            pause = 19,
            capslock = 20,
            escape = 27,
            space = 32,
            pageup = 33,
            pagedown = 34,
            end = 35,
            home = 36,
            left = 37,
            up = 38,
            right = 39,
            down = 40,
            select = 41,
            insert = 45,
            Delete = 46,
            a = 65,
            b = 66,
            c = 67,
            d = 68,
            e = 69,
            f = 70,
            g = 71,
            h = 72,
            i = 73,
            j = 74,
            k = 75,
            l = 76,
            m = 77,
            n = 78,
            o = 79,
            p = 80,
            q = 81,
            r = 82,
            s = 83,
            t = 84,
            u = 85,
            v = 86,
            w = 87,
            x = 88,
            y = 89,
            z = 90,
            num0 = 96,
            num1 = 97,
            num2 = 98,
            num3 = 99,
            num4 = 100,
            num5 = 101,
            num6 = 102,
            num7 = 103,
            num8 = 104,
            num9 = 105,
            '*' = 106,
            '+' = 107,
            '-' = 109,
            numdel = 110,
            '/' = 111,
            f1 = 112,
            f2 = 113,
            f3 = 114,
            f4 = 115,
            f5 = 116,
            f6 = 117,
            f7 = 118,
            f8 = 119,
            f9 = 120,
            f10 = 121,
            f11 = 122,
            f12 = 123,
            numlock = 144,
            scrolllock = 145,
            ';' = 186,
            semicolon = 186,
            '=' = 187,
            equal = 187,
            ',' = 188,
            comma = 188,
            dash = 189,
            '.' = 190,
            period = 190,
            forwardslash = 191,
            grave = 192,
            '[' = 219,
            openbracket = 219,
            backslash = 220,
            ']' = 221,
            closebracket = 221,
            quote = 222,
            dpadLeft = 1000,
            dpadRight = 1001,
            dpadUp = 1003,
            dpadDown = 1004,
            dpadCenter = 1005,
        }
        let MAX_ZINDEX: number;
        let MIN_ZINDEX: number;
        let ONE: number;
        let ONE_MINUS_CONSTANT_ALPHA: number;
        let ONE_MINUS_CONSTANT_COLOR: number;
        let ONE_MINUS_DST_ALPHA: number;
        let ONE_MINUS_DST_COLOR: number;
        let ONE_MINUS_SRC_ALPHA: number;
        let ONE_MINUS_SRC_COLOR: number;
        let ORIENTATION_AUTO: number;
        let ORIENTATION_LANDSCAPE: number;
        let ORIENTATION_PORTRAIT: number;
        let RAD: number;
        let REPEAT_FOREVER: number;
        let SHOW_MESH_NORMAL: boolean;
        let SHOW_MESH_WIREFRAME: boolean;
        let SRC_ALPHA: number;
        let SRC_ALPHA_SATURATE: number;
        let SRC_COLOR: number;
        let TOUCH_TIMEOUT: number;
        enum TextAlignment {
            LEFT = 0,
            CENTER = 1,
            RIGHT = 2,
        }
        enum VerticalTextAlignment {
            TOP = 0,
            CENTER = 1,
            BOTTOM = 2,
        }
        let ZERO: number;
    }
    namespace math {
        export import Color = cc.Color;
        const EPSILON: number;
        const FLOAT_BYTES: number;
        const INT_BITS: number;
        const INT_MAX: number;
        const INT_MIN: number;
        export import Mat3 = cc.Mat3;
        export import Mat4 = cc.Mat4;
        export import Quat = cc.Quat;
        export import Rect = cc.Rect;
        export import Size = cc.Size;
        export import Vec2 = cc.Vec2;
        export import Vec3 = cc.Vec3;
        export import Vec4 = cc.Vec4;
    }
    namespace misc {
        const NextPOT: typeof cc.math.nextPow2;
        const degreesToRadians: typeof cc.math.toRadian;
        const lerp: typeof cc.math.lerp;
        const radiansToDegrees: typeof cc.math.toDegree;
    }
    const p: typeof cc.v2;
    namespace path {
        let sep: string;
    }
    /** @deprecated nucifera does not support it. */
    const primitive: any;
    /** @deprecated nucifera does not support it. */
    const profiler: any;
    const radiansToDegrees: typeof cc.math.toDegree;
    /** @deprecated nucifera does not support it. */
    const renderer: any;
    /** @deprecated nucifera does not support it. */
    const rotate3DBy: any;
    /** @deprecated nucifera does not support it. */
    const rotate3DTo: any;
    namespace sys {
        const ALIPAY_GAME: number;
        const ANDROID: number;
        const BAIDU_GAME: number;
        const BAIDU_GAME_SUB: number;
        const BLACKBERRY: number;
        const BROWSER_TYPE_ANDROID = 'androidbrowser';
        const BROWSER_TYPE_BAIDU = 'baidubrowser';
        const BROWSER_TYPE_BAIDU_APP = 'baiduboxapp';
        const BROWSER_TYPE_CHROME = 'chrome';
        const BROWSER_TYPE_EDGE = 'edge';
        const BROWSER_TYPE_FIREFOX = 'firefox';
        const BROWSER_TYPE_HUAWEI = 'huawei';
        const BROWSER_TYPE_IE = 'ie';
        const BROWSER_TYPE_MIUI = 'miuibrowser';
        const BROWSER_TYPE_MOBILE_QQ = 'mqqbrowser';
        const BROWSER_TYPE_OPERA = 'opera';
        const BROWSER_TYPE_QQ = 'qqbrowser';
        const BROWSER_TYPE_SAFARI = 'safari';
        const BROWSER_TYPE_UC = 'ucbrowser';
        const BROWSER_TYPE_UNKNOWN = 'unknown';
        const BROWSER_TYPE_WECHAT = 'wechat';
        const BYTEDANCE_GAME: number;
        const BYTEDANCE_GAME_SUB: number;
        const DESKTOP_BROWSER: number;
        const EDITOR_CORE: number;
        const EDITOR_PAGE: number;
        const EMSCRIPTEN: number;
        const FB_PLAYABLE_ADS: number;
        const HUAWEI_GAME: number;
        const IPAD: number;
        const IPHONE: number;
        const JKW_GAME: number;
        const LANGUAGE_ARABIC = 'ar';
        const LANGUAGE_BULGARIAN = 'bg';
        const LANGUAGE_CHINESE = 'zh';
        const LANGUAGE_DUTCH = 'du';
        const LANGUAGE_ENGLISH = 'en';
        const LANGUAGE_FRENCH = 'fr';
        const LANGUAGE_GERMAN = 'de';
        const LANGUAGE_HUNGARIAN = 'hu';
        const LANGUAGE_ITALIAN = 'it';
        const LANGUAGE_JAPANESE = 'ja';
        const LANGUAGE_KOREAN = 'ko';
        const LANGUAGE_NORWEGIAN = 'no';
        const LANGUAGE_POLISH = 'pl';
        const LANGUAGE_PORTUGUESE = 'pt';
        const LANGUAGE_ROMANIAN = 'ro';
        const LANGUAGE_RUSSIAN = 'ru';
        const LANGUAGE_SPANISH = 'es';
        const LANGUAGE_TURKISH = 'tr';
        const LANGUAGE_UKRAINIAN = 'uk';
        const LANGUAGE_UNKNOWN = 'unknown';
        const LINKSURE: number;
        const LINUX: number;
        const MACOS: number;
        const MOBILE_BROWSER: number;
        const NACL: number;
        enum NetworkType {
            NONE = 0,
            LAN = 1,
            WWAN = 2,
        }
        const OPENHARMONY: number;
        const OPPO_GAME: number;
        const OS_ANDROID = 'Android';
        const OS_IOS = 'iOS';
        const OS_LINUX = 'Linux';
        const OS_OSX = 'OS X';
        const OS_UNKNOWN = 'Unknown';
        const OS_WINDOWS = 'Windows';
        const QQ_PLAY: number;
        const QTT_GAME: number;
        const TAOBAO: number;
        const TAOBAO_MINIGAME: number;
        const TIZEN: number;
        const UNKNOWN: number;
        const VIVO_GAME: number;
        const WECHAT_GAME: number;
        const WECHAT_GAME_SUB: number;
        const WIN32: number;
        const WINRT: number;
        const WP8: number;
        const XIAOMI_GAME: number;
        let browserType: string;
        let browserVersion: string;
        let isBrowser: boolean;
        let isMobile: boolean;
        let isNative: boolean;
        let language: string;
        let languageCode: string;
        let os: string;
        let osMainVersion: number;
        let osVersion: string;
        let platform: number;
        let windowPixelResolution: cc.Size;
    }
    /** @deprecated nucifera does not support it. */
    const textUtils: any;
    interface View {
        getFrameSize(): cc.Size;
        getCanvasSize(): cc.Size;
        getDevicePixelRatio(): number;
        getDesignResolutionSize(): cc.Size;
        getResolutionPolicy(): number;
        getVisibleSize(): cc.Size;
        getVisibleSizeInPixel(): cc.Size;
        getVisibleOrigin(): cc.Vec2;
        getVisibleOriginInPixel(): cc.Vec2;
        getViewportRect(): cc.Rect;
        getScaleX(): number;
        getScaleY(): number;
        setResolutionPolicy(policy: number): void;
        setDesignResolutionSize(width: number, height: number, policy?: number): void;
    }
    namespace visibleRect {
        let bottom: cc.Vec2;
        let bottomLeft: cc.Vec2;
        let bottomRight: cc.Vec2;
        let center: cc.Vec2;
        let height: number;
        let left: cc.Vec2;
        let right: cc.Vec2;
        let top: cc.Vec2;
        let topLeft: cc.Vec2;
        let topRight: cc.Vec2;
        let width: number;
    }
    interface SkeletonAttachUtil {
        getAttachedRootNode(): cc.Node;
        generateAllAttachedNodes(): cc.Node;
        getAttachedNodes(bone: string): cc.Node[];
        generateAttachedNodes(bone: string): cc.Node[];
        destroyAttachedNodes(bone: string): void;
        destroyAllAttachedNodes(): void;
    }
    interface SkeletonConstraint {
        mix: number;
        softness: number;
        bendDirection: number;
    }
    interface SkeletonAttachment {
        readonly name: string;
    }
    interface SkeletonOffset {
        x: number;
        y: number;
        rotation: number;
        scaleX: number;
        scaleY: number;
        skew: number;
    }
    interface SkeletonColor {
        r: number;
        g: number;
        b: number;
        a: number;
    }
}

declare namespace sp {
    enum AnimationEventType {
        START = 0,
        INTERRUPT = 1,
        END = 2,
        DISPOSE = 3,
        COMPLETE = 4,
        EVENT = 5,
    }
    class Skeleton extends cc.RenderComponent {}
    interface Skeleton {
        get skeletonData(): sp.SkeletonData; set skeletonData(value: sp.SkeletonData | null);
        defaultSkin: string;
        defaultAnimation: string;
        useTint: boolean;
        loop: boolean;
        animation: string;
        setVertexEffectDelegate(effect?: any): void;
        debugBones: boolean;
        debugSlots: boolean;
        debugMesh: boolean;
        timeScale: number;
        paused: boolean;
        premultipliedAlpha: boolean;
        enableBatch: boolean;
        readonly attachUtil: cc.SkeletonAttachUtil;
        isAnimationCached(): boolean;
        setAnimationCacheMode(mode: sp.Skeleton.AnimationCacheMode): void;
        invalidAnimationCache(): void;
        updateAnimationCache(): void;
        markForRender(): void;
    }
    namespace Skeleton {
        enum AnimationCacheMode {
            REALTIME = 0,
            SHARED_CACHE = 1,
            PRIVATE_CACHE = 2,
        }
    }
    class SkeletonData extends cc.Asset {}
    interface SkeletonData {
        textures: cc.Texture2D[];
    }
    namespace spine {
        export import Bone = dragonBones.Bone;
        enum MixBlend {
            setup = 0,
            first = 1,
            replace = 2,
            add = 3,
        }
        export import Slot = dragonBones.Slot;
        export import TrackEntry = dragonBones.AnimationState;
    }
}

declare namespace dragonBones {
    enum AnimationFadeOutMode {
        None = 0,
        SameLayer = 1,
        SameGroup = 2,
        SameLayerAndGroup = 3,
        All = 4,
    }
    class AnimationState extends cc.Object {}
    interface AnimationState {
        timeScale: number;
        readonly animation: any;
        readonly trackIndex: number;
        loop: boolean;
        alpha: number;
        delay: number;
        trackTime: number;
        trackEnd: number;
        animationStart: number;
        animationEnd: number;
        mixTime: number;
        mixDuration: number;
        mixBlend: number;
        readonly name: string;
        readonly animationData: any;
        readonly layer: number;
        readonly group: string;
        readonly totalTime: number;
        readonly currentPlayTimes: number;
        readonly isCompleted: boolean;
        readonly isPlaying: boolean;
        readonly isFadeIn: boolean;
        readonly isFadeOut: boolean;
        readonly isFadeComplete: boolean;
        weight: number;
        playTimes: number;
        fadeTotalTime: number;
        autoFadeOutTime: number;
        additiveBlending: boolean;
        displayControl: boolean;
        resetToPose: boolean;
        currentTime: number;
        getAnimationTime(): number;
        isComplete(): boolean;
        play(): void;
        stop(): void;
        fadeOut(seconds?: number, stops?: boolean): void;
        containsBoneMask(name: string): boolean;
        addBoneMask(name: string, below?: boolean): void;
        removeBoneMask(name: string, below?: boolean): void;
        removeAllBoneMask(): void;
    }
    class Armature extends cc.Object {}
    interface Armature {
        timeScale: number;
        defaultMix: number;
        readonly skin: any;
        readonly animations: any[];
        readonly name: string;
        readonly animationNames: string[];
        readonly lastAnimationState: dragonBones.AnimationState;
        readonly lastAnimationName: string;
        readonly isPlaying: boolean;
        readonly isCompleted: boolean;
        findAnimation(name: string): any;
        findBone(name: string): dragonBones.Bone;
        findSlot(name: string): dragonBones.Slot;
        findIkConstraint(name: string): cc.SkeletonConstraint;
        getAttachment(slot: string, name: string): cc.SkeletonAttachment;
        setSkin(name: string): void;
        setBonesToSetupPose(): void;
        setSlotsToSetupPose(): void;
        setToSetupPose(): void;
        updateWorldTransform(): void;
        setMix(from: string, to: string, seconds: number): void;
        setAnimation(track: number, name: string, loops?: boolean): dragonBones.AnimationState;
        addAnimation(track: number, name: string, loops?: boolean, delay?: number): dragonBones.AnimationState;
        setEmptyAnimation(track: number, seconds?: number): dragonBones.AnimationState;
        addEmptyAnimation(track: number, seconds: number, delay?: number): dragonBones.AnimationState;
        getCurrent(track: number): dragonBones.AnimationState;
        clearTrack(track: number): void;
        clearTracks(): void;
        convertToWorldSpaceAR(point: cc.Vec2Like): cc.Vec2;
        getBones(): dragonBones.Bone[];
        getSlots(): dragonBones.Slot[];
        invalidUpdate(): void;
        advanceTime(dt: number): void;
        getState(name: string): dragonBones.AnimationState;
        getStates(): dragonBones.AnimationState[];
        hasAnimation(name: string): boolean;
        reset(): void;
    }
    class ArmatureDisplay extends cc.RenderComponent {}
    interface ArmatureDisplay {
        get dragonAsset(): dragonBones.DragonBonesAsset; set dragonAsset(value: dragonBones.DragonBonesAsset | null);
        get dragonAtlasAsset(): dragonBones.DragonBonesAtlasAsset; set dragonAtlasAsset(value: dragonBones.DragonBonesAtlasAsset | null);
        armatureName: string;
        animationName: string;
        playTimes: number;
        armature(): dragonBones.Armature;
        playAnimation(name: string, times?: number): dragonBones.AnimationState;
        getArmatureKey(): string;
        getArmatureNames(): string[];
        getAnimationNames(name: string): string[];
        debugBones: boolean;
        debugSlots: boolean;
        debugMesh: boolean;
        timeScale: number;
        paused: boolean;
        premultipliedAlpha: boolean;
        enableBatch: boolean;
        readonly attachUtil: cc.SkeletonAttachUtil;
        isAnimationCached(): boolean;
        setAnimationCacheMode(mode: dragonBones.ArmatureDisplay.AnimationCacheMode): void;
        invalidAnimationCache(): void;
        updateAnimationCache(): void;
        markForRender(): void;
    }
    namespace ArmatureDisplay {
        export import AnimationCacheMode = sp.Skeleton.AnimationCacheMode;
    }
    class Bone extends cc.Object {}
    interface Bone {
        x: number;
        y: number;
        rotation: number;
        scaleX: number;
        scaleY: number;
        shearX: number;
        shearY: number;
        readonly name: string;
        readonly data: any;
        readonly parent: dragonBones.Bone;
        readonly children: dragonBones.Bone[];
        readonly skeleton: dragonBones.Armature;
        readonly armature: dragonBones.Armature;
        readonly worldX: number;
        readonly worldY: number;
        readonly a: number;
        readonly b: number;
        readonly c: number;
        readonly d: number;
        readonly offset: cc.SkeletonOffset;
        readonly globalTransformMatrix: any;
        readonly global: any;
        getWorldRotationX(): number;
        getWorldRotationY(): number;
        getWorldScaleX(): number;
        getWorldScaleY(): number;
        localToWorld(at: cc.Vec2Like): cc.Vec2;
        worldToLocal(at: cc.Vec2Like): cc.Vec2;
        updateWorldTransform(): void;
        invalidUpdate(): void;
    }
    class CCFactory {}
    interface CCFactory {
        replaceSkin(it: dragonBones.Armature, from: dragonBones.Armature, clears?: boolean, spared?: string[] | null): boolean;
    }
    class DragonBonesAsset extends cc.Asset {}
    interface DragonBonesAsset {
        textures: cc.Texture2D[];
    }
    class DragonBonesAtlasAsset extends cc.Asset {}
    interface DragonBonesAtlasAsset {
        textures: cc.Texture2D[];
        readonly texture: cc.Texture2D;
    }
    class EventObject extends cc.Object {}
    interface EventObject {
        readonly animationState: dragonBones.AnimationState;
        readonly armature: dragonBones.Armature;
        readonly name: string;
        readonly time: number;
        readonly intValue: number;
        readonly floatValue: number;
        readonly stringValue: string;
        readonly bone: dragonBones.Bone;
        readonly slot: dragonBones.Slot;
        readonly data: any;
    }
    namespace EventObject {
        const COMPLETE = 'complete';
        const FADE_IN = 'fadeIn';
        const FADE_IN_COMPLETE = 'fadeInComplete';
        const FADE_OUT = 'fadeOut';
        const FADE_OUT_COMPLETE = 'fadeOutComplete';
        const FRAME_EVENT = 'frameEvent';
        const LOOP_COMPLETE = 'loopComplete';
        const SOUND_EVENT = 'soundEvent';
        const START = 'start';
    }
    class Slot extends cc.Object {}
    interface Slot {
        readonly name: string;
        readonly data: any;
        readonly bone: dragonBones.Bone;
        readonly parent: dragonBones.Bone;
        readonly armature: dragonBones.Armature;
        readonly color: cc.SkeletonColor;
        get attachment(): cc.SkeletonAttachment; set attachment(value: cc.SkeletonAttachment | null);
        displayIndex: number;
        get displayController(): string; set displayController(value: string | null);
        get childArmature(): dragonBones.Armature; set childArmature(value: dragonBones.Armature | null);
        getAttachment(): cc.SkeletonAttachment;
        setAttachment(piece?: cc.SkeletonAttachment | null): void;
        invalidUpdate(): void;
    }
}
