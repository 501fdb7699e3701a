// What the class table cannot say of built-in components: overloads, plain objects, and which component a member holds.
declare namespace cc {
    interface RenderComponent {
        /** @deprecated Use `getMaterials`. */
        sharedMaterials: Material[];
        setMaterial(index: number, material: Material | null): Material;
    }

    namespace Camera {
        const main: Camera;
        const cameras: Camera[];
        function findCamera(node: Node): Camera;
    }
    interface Camera {
        getWorldToScreenPoint<T extends Vec2 | Vec3>(point: T, out?: Vec2Like): T;
        getScreenToWorldPoint<T extends Vec2 | Vec3>(point: T, out?: Vec2Like): T;
        getWorldToCameraPoint<T extends Vec2 | Vec3>(point: T, out?: Vec2Like): T;
        getCameraToWorldPoint<T extends Vec2 | Vec3>(point: T, out?: Vec2Like): T;
        getWorldToScreenMatrix2D(out?: Mat4): Mat4;
        getScreenToWorldMatrix2D(out?: Mat4): Mat4;
        getWorldToCameraMatrix(out?: Mat4): Mat4;
        getCameraToWorldMatrix(out?: Mat4): Mat4;
    }

    namespace Canvas {
        const instance: Canvas;
    }
    interface Canvas {
        alignWithScreen(): void;
    }

    namespace Label {
        function clearCharCache(): void;
    }

    namespace ClickEvent {
        function emitEvents(handlers: ClickEvent[], ...args: any[]): void;
    }

    interface Toggle {
        checkMark: Sprite;
        toggleGroup: ToggleGroup;
    }
    interface ToggleContainer {
        readonly toggleItems: Toggle[];
    }
    interface ToggleGroup {
        readonly toggleItems: Toggle[];
    }
    interface Slider {
        handle: Button;
    }
    interface ProgressBar {
        barSprite: Sprite;
    }
    interface Scrollbar {
        handle: Sprite;
    }
    interface PageView {
        indicator: PageViewIndicator;
    }
    interface EditBox {
        textLabel: Label;
        placeholderLabel: Label;
        background: Sprite;
    }

    /** With no seconds, it jumps. */
    type ScrollTo<Goal extends unknown[] = []> = (...args: [...goal: Goal, seconds?: number, slowsDown?: boolean]) => void;
    interface ScrollView {
        horizontalScrollBar: Scrollbar;
        verticalScrollBar: Scrollbar;
        scrollToTop: ScrollTo;
        scrollToBottom: ScrollTo;
        scrollToLeft: ScrollTo;
        scrollToRight: ScrollTo;
        scrollToTopLeft: ScrollTo;
        scrollToTopRight: ScrollTo;
        scrollToBottomLeft: ScrollTo;
        scrollToBottomRight: ScrollTo;
        scrollTo: ScrollTo<[shares: Vec2Like]>;
        scrollToOffset: ScrollTo<[offset: Vec2Like]>;
        scrollToPercentHorizontal: ScrollTo<[share: number]>;
        scrollToPercentVertical: ScrollTo<[share: number]>;
    }

    /** With no name, `play` and `playAdditive` take the default clip, and the others take all. */
    interface Animation extends EventTarget {
        play(name?: string, time?: number): AnimationState;
        playAdditive(name?: string, time?: number): AnimationState;
        stop(name?: string): void;
        pause(name?: string): void;
        resume(name?: string): void;
        sample(name?: string): void;
        setCurrentTime(time: number, name?: string): void;
    }
    interface AnimationState extends EventTarget {}

    interface AudioSource {
        readonly audio: Pick<AudioSource, 'play' | 'pause' | 'resume' | 'stop' | 'getCurrentTime' | 'setCurrentTime' | 'getDuration'>
            & { getState(): audioEngine.AudioState };
    }

    namespace audioEngine {
        /** Plays a sound, and gives its id. */
        function play(clip: AudioClip, loops?: boolean, volume?: number): number;
        function playEffect(clip: AudioClip, loops?: boolean): number;
        /** Plays a sound in place of the music that is playing. */
        function playMusic(clip: AudioClip, loops?: boolean): number;
    }

    interface Collider {
        /** Its shape in the world. */
        readonly world: { aabb: Rect; preAabb: Rect; points: Vec2[]; position: Vec2; radius: number };
    }

    namespace Intersection {
        type Circle = { position: Vec2Like; radius: number };
        function circleCircle(a: Circle, b: Circle): boolean;
        function polygonCircle(polygon: Vec2Like[], circle: Circle): boolean;
    }

    interface PhysicsRayCastResult {
        collider: PhysicsCollider;
        point: Vec2;
        normal: Vec2;
        fraction: number;
    }
    interface PhysicsManager {
        readonly DrawBits: typeof PhysicsManager.DrawBits;
        readonly PTM_RATIO: number;
        rayCast(from: Vec2Like, to: Vec2Like, type?: RayCastType): PhysicsRayCastResult[];
        testPoint(point: Vec2Like): PhysicsCollider;
        testAABB(rect: RectLike): PhysicsCollider[];
    }
    interface PhysicsContact {
        readonly colliderA: PhysicsCollider;
        readonly colliderB: PhysicsCollider;
        getWorldManifold(): { points: Vec2[]; separations: number[]; normal: Vec2 };
        getImpulse(): { normalImpulses: number[]; tangentImpulses: number[] };
    }
    interface PhysicsCollider {
        readonly body: RigidBody;
    }
    interface Joint {
        connectedBody: RigidBody;
    }
    interface RigidBody {
        getJointList(): Joint[];
        getWorldPosition(out?: Vec2): Vec2;
        getLocalCenter(out?: Vec2): Vec2;
        getWorldCenter(out?: Vec2): Vec2;
        getLocalPoint(point: Vec2Like, out?: Vec2): Vec2;
        getWorldPoint(point: Vec2Like, out?: Vec2): Vec2;
        getLocalVector(vector: Vec2Like, out?: Vec2): Vec2;
        getWorldVector(vector: Vec2Like, out?: Vec2): Vec2;
        getLinearVelocityFromWorldPoint(point: Vec2Like, out?: Vec2): Vec2;
    }

    interface TiledMap {
        getLayer(name: string): TiledLayer;
        getLayers(): TiledLayer[];
        getObjectGroup(name: string): TiledObjectGroup;
        getObjectGroups(): TiledObjectGroup[];
    }
    interface TiledLayer {
        getPositionAt(column: number | Vec2Like, row?: number): Vec2;
        getTileGIDAt(column: number | Vec2Like, row?: number): number;
        getTileFlagsAt(column: number | Vec2Like, row?: number): number;
        setTileGIDAt(gid: number, column: number | Vec2Like, row?: number, flags?: number): void;
        setTilesGIDAt(gids: ArrayLike<number>, column: number, row: number, columns: number): void;
        getTiledTileAt(column: number, row: number, creates?: boolean): TiledTile;
        getTiles(): Uint32Array;
        getTexture(index?: number): Texture2D;
        setTexture(texture: Texture2D): void;
        getTileSet(index?: number): any;
    }
    interface TiledObjectGroup {
        getObjects(): any[];
        getObject(name: string): any;
    }
}

declare namespace sp {
    type Listener = ((entry: spine.TrackEntry) => void) | null;
    type Moment = 'Start' | 'Interrupt' | 'End' | 'Dispose' | 'Complete';
    type Listeners = Record<`set${Moment}Listener`, (listener: Listener) => void>
        & Record<`setTrack${Moment}Listener`, (entry: spine.TrackEntry, listener: cc.Callback | null) => void>;
    type Posing = Pick<
        dragonBones.Armature,
        'findBone' | 'findSlot' | 'findAnimation' | 'getAttachment' | 'setAttachment' | 'setSkin' | 'setToSetupPose' | 'setBonesToSetupPose'
        | 'setSlotsToSetupPose' | 'updateWorldTransform' | 'setMix' | 'setAnimation' | 'addAnimation' | 'getCurrent' | 'clearTrack' | 'clearTracks'
    >;

    interface Skeleton extends Listeners, Posing {
        getState(): dragonBones.Armature;
        setEventListener(listener: ((entry: spine.TrackEntry, event: dragonBones.EventObject) => void) | null): void;
        setTrackEventListener(entry: spine.TrackEntry, listener: cc.Callback | null): void;
    }

    // nucifera does not support these.
    interface SkeletonData extends Record<'skeletonJson' | 'skeletonJsonStr' | 'atlasText' | 'textureNames' | 'getRuntimeData', any> {}

    /** @deprecated nucifera does not support it. */
    const VertexEffectDelegate: any;
}

declare namespace dragonBones {
    interface Events extends Pick<cc.EventTarget, 'on' | 'once' | 'off' | 'hasEventListener'> {
        addEventListener(type: string, listener: (event: EventObject) => void, target?: any): void;
        removeEventListener(type: string, listener?: cc.Callback, target?: any): void;
    }

    interface ArmatureDisplay extends Events {
        buildArmature(name: string, node?: cc.Node): ArmatureDisplay;
    }

    type Jumps = Record<`gotoAnd${'Play' | 'Stop'}By${'Time' | 'Frame' | 'Progress'}`, (name: string, at?: number, laps?: number) => AnimationState>;

    /** It stands for its own animation, data and skin too, and for Spine's skeleton and state. */
    interface Armature extends Events, Jumps {
        readonly animation: this;
        readonly data: this;
        readonly defaultSkin: this;
        readonly node: this;
        readonly display: any;
        readonly bones: Bone[];
        readonly slots: Slot[];
        getBone(name: string): Bone;
        getSlot(name: string): Slot;
        convertToWorldSpace(point: cc.Vec2Like): cc.Vec2;
        dispose(): void;
        play(name?: string, playTimes?: number): AnimationState;
        stop(name?: string): void;
        fadeIn(name: string, seconds?: number, playTimes?: number, layer?: number, group?: string | null, fadeOutMode?: AnimationFadeOutMode): AnimationState;
        setAttachment(slot: string, name: string | null): void;
    }

    interface EventObject {
        type?: string;
    }

    interface CCFactory {
        buildArmature(name: string, key?: string): Armature;
        replaceSlotDisplay(key: string, armature: string, slotName: string, display: string, slot: Slot, index?: number): boolean;
    }
    namespace CCFactory {
        function getInstance(): CCFactory;
    }

    interface DragonBonesAsset {
        /** @deprecated nucifera does not support it. */
        dragonBonesJson: any;
    }
    interface DragonBonesAtlasAsset {
        /** @deprecated nucifera does not support it. */
        atlasJson: any;
    }
    /** @deprecated nucifera does not support it. */
    const WorldClock: any;
}
