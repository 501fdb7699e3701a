// Nodes, components, events and assets.
//
// Here and below, what is looked up has the type of what is found: `cc.find`, `getComponent`, `node.parent` and their
// like give null when there is nothing, and their types do not say so.
declare namespace cc {
    /** A function of any shape. */
    type Callback = ((...args: any[]) => any) | Function;
    /** A class whose instances are `T`. */
    type ClassOf<T> = { prototype: T };

    /** The node at a path such as `Canvas/Score`, from the scene or from another node. */
    function find(path: string, from?: Node): Node;
    /** A copy of a prefab's tree, of a node with all below it, or of plain data. */
    function instantiate<T extends Node = Node>(original: Prefab): T;
    function instantiate<T>(original: T): T;
    /** Whether it is there and not destroyed. With `isStrict`, what will be destroyed at the frame's end is not valid. */
    function isValid(value: unknown, isStrict?: boolean): boolean;

    class Object {
        readonly isValid: boolean;
        /** Destroys it at the end of the frame. */
        destroy(): boolean;
    }

    /** Finds and adds components, by their class or by its name. */
    interface ComponentHolder {
        addComponent<T extends Component>(type: new () => T): T;
        addComponent(name: string): any;
        getComponent<T extends Component>(type: ClassOf<T>): T;
        getComponent(name: string): any;
        getComponents<T extends Component>(type: ClassOf<T>): T[];
        getComponents(name: string): any[];
        /** The first below the node, leaving the node itself out. */
        getComponentInChildren<T extends Component>(type: ClassOf<T>): T;
        getComponentInChildren(name: string): any;
        /** All on the node and below it. */
        getComponentsInChildren<T extends Component>(type: ClassOf<T>): T[];
        getComponentsInChildren(name: string): any[];
    }

    /** What the listeners of a node's input are given. */
    type NodeEvents = Record<`touch${'start' | 'move' | 'end' | 'cancel'}`, Event.EventTouch>
        & Record<`mouse${'down' | 'move' | 'up' | 'enter' | 'leave' | 'wheel'}`, Event.EventMouse>;

    interface Node extends ComponentHolder {}
    class Node extends Object {
        constructor(name?: string);
        static isNode(value: unknown): value is Node;

        readonly children: Node[];
        readonly quat: Quat;
        /** @deprecated Nothing is drawn in 3D. Use `angle`. */
        rotationX: number;
        /** @deprecated Nothing is drawn in 3D. Use `angle`. */
        rotationY: number;

        on<K extends keyof NodeEvents>(type: K, callback: (event: NodeEvents[K]) => any, target?: any, captures?: boolean): typeof callback;
        on<F extends Callback>(type: string | number, callback: F, target?: any, captures?: boolean): F;
        once<K extends keyof NodeEvents>(type: K, callback: (event: NodeEvents[K]) => any, target?: any, captures?: boolean): void;
        once(type: string | number, callback: Callback, target?: any, captures?: boolean): void;
        off(type: string | number, callback?: Callback, target?: any, captures?: boolean): void;
        targetOff(target: any): void;
        hasEventListener(type: string | number, callback?: Callback, target?: any): boolean;
        /** Calls this node's listeners, with up to five values. */
        emit(type: string | number, ...values: any[]): void;
        /** Sends an event that may bubble up through the parents. */
        dispatchEvent(event: Event): void;

        removeComponent(component: Component | ClassOf<Component> | string): void;
        /** Sets several properties. */
        attr(values: object): void;
        /** Visits the node and all below it. */
        walk(before?: ((node: Node) => void) | null, after?: ((node: Node) => void) | null): void;
        getParent(): Node;
        getChildren(): Node[];
        getChildrenCount(): number;
        getName(): string;
        setName(name: string): void;

        runAction<T extends Action>(action: T): T;
        stopAction(action: Action | null): void;
        stopActionByTag(tag: number): void;
        getActionByTag(tag: number): Action;
        stopAllActions(): void;
        pauseAllActions(): void;
        resumeAllActions(): void;
        getNumberOfRunningActions(): number;

        getPosition(): Vec2 & Vec3;
        getPosition<T extends Vec2Like>(out: T): T;
        setPosition(x: number | Vec3Like, y?: number, z?: number): void;
        getScale(): number;
        getScale<T extends Vec2Like>(out: T): T;
        setScale(x: number | Vec2Like, y?: number, z?: number): void;
        setContentSize(width: number | SizeLike, height?: number): void;
        setAnchorPoint(x: number | Vec2Like, y?: number): void;
        getRotation(): number;
        getRotation(out: Quat): Quat;
        setRotation(rotation: number | Quat): void;
        getWorldPosition(out?: Vec3): Vec3;
        setWorldPosition(point: Vec2Like): void;
        getWorldScale<T extends Vec2Like>(out: T): T;
        getWorldRotation(out: Quat): Quat;
        /** From the node's own space, whose origin is its anchor, to the world. */
        convertToWorldSpaceAR<T extends Vec2 | Vec3>(point: T, out?: Vec2Like): T;
        /** From the world to the node's own space, whose origin is its anchor. */
        convertToNodeSpaceAR<T extends Vec2 | Vec3>(point: T, out?: Vec2Like): T;
        convertTouchToNodeSpace(touch: Pointer): Vec2;
        convertTouchToNodeSpaceAR(touch: Pointer): Vec2;
        getNodeToParentTransform(out?: AffineTransform): AffineTransform;
        getNodeToParentTransformAR(out?: AffineTransform): AffineTransform;
        getNodeToWorldTransform(out?: AffineTransform): AffineTransform;
        getNodeToWorldTransformAR(out?: AffineTransform): AffineTransform;
        getParentToNodeTransform(out?: AffineTransform): AffineTransform;
        getWorldToNodeTransform(out?: AffineTransform): AffineTransform;
        getLocalMatrix(out?: Mat4): Mat4;
        getWorldMatrix(out?: Mat4): Mat4;
    }

    interface Component extends ComponentHolder {}
    class Component extends Object {
        node: Node;
        name: string;

        /** Called once, when the node first becomes active. */
        protected onLoad?(): void;
        protected onEnable?(): void;
        /** Called once, before the first `update`. */
        protected start?(): void;
        /** Called in each frame while it is enabled, with the seconds since the last. */
        protected update?(dt: number): void;
        /** Called after all updates, actions and animations. */
        protected lateUpdate?(dt: number): void;
        protected onDisable?(): void;
        protected onDestroy?(): void;

        /** Calls a function every `interval` seconds: `repeats + 1` times, or for ever. */
        schedule(callback: Callback, interval?: number, repeats?: number, delay?: number): void;
        scheduleOnce(callback: Callback, delay?: number): void;
        unschedule(callback: Callback): void;
        unscheduleAllCallbacks(): void;
    }

    /** Keeps nodes to be used again. The handler's `unuse` and `reuse` are called as they come and go. */
    class NodePool {
        constructor(handler?: ClassOf<Component> | string);
        poolHandlerComp?: ClassOf<Component> | string;
        get(...args: any[]): Node | null;
        put(node: Node): void;
        size(): number;
        clear(): void;
    }

    class EventTarget {
        on<F extends Callback>(type: string | number, callback: F, target?: any): F;
        once(type: string | number, callback: Callback, target?: any): void;
        off(type: string | number, callback?: Callback, target?: any): void;
        /** Removes each listener that was added with this target. */
        targetOff(target: any): void;
        removeAll(typeOrTarget: any): void;
        clear(): void;
        hasEventListener(type: string | number, callback?: Callback, target?: any): boolean;
        emit(type: string | number, ...values: any[]): void;
        dispatchEvent(event: Event): void;
    }

    /** Where a finger or the mouse is, in the world. */
    interface Pointer {
        getLocation(): Vec2;
        getLocationX(): number;
        getLocationY(): number;
        /** From the top left. */
        getLocationInView(): Vec2;
        getPreviousLocation(): Vec2;
        getDelta(): Vec2;
        getDeltaX(): number;
        getDeltaY(): number;
    }

    interface Touch extends Pointer {}
    class Touch {
        constructor(x?: number, y?: number, id?: number);
        getID(): number;
        getStartLocation(): Vec2;
        getStartLocationInView(): Vec2;
        getPreviousLocationInView(): Vec2;
        setTouchInfo(id: number, x: number, y: number): void;
    }

    class Event {
        constructor(type: string, bubbles?: boolean);
        type: string;
        bubbles: boolean;
        target: any;
        currentTarget: any;
        eventPhase: number;
        stopPropagation(): void;
        stopPropagationImmediate(): void;
        isStopped(): boolean;
        getCurrentTarget(): Node;
        getType(): string;
    }

    namespace Event {
        class EventCustom extends Event {
            detail: any;
            setUserData(data: any): void;
            getUserData(): any;
            getEventName(): string;
        }

        interface EventTouch extends Pointer {}
        class EventTouch extends Event {
            constructor(touches?: Touch[], bubbles?: boolean);
            touch: Touch;
            currentTouch: Touch;
            getID(): number;
            getTouches(): Touch[];
            getEventCode(): number;
            getStartLocation(): Vec2;
            setLocation(x: number, y: number): void;
        }

        interface EventMouse extends Pointer {}
        class EventMouse extends Event {
            constructor(kind?: number, bubbles?: boolean);
            getButton(): number;
            getScrollX(): number;
            getScrollY(): number;
            setButton(button: number): void;
            setLocation(x: number, y: number): void;
            setScrollData(x: number, y: number): void;
        }

        class EventKeyboard extends Event {
            constructor(keyCode: number, isPressed: boolean, bubbles?: boolean);
            /** One of `cc.macro.KEY`. */
            keyCode: number;
            isPressed: boolean;
        }
    }

    interface Asset extends EventTarget {
        readonly loaded: boolean;
        readonly refCount: number;
        addRef(): this;
        decRef(releases?: boolean): this;
    }

    interface JsonAsset {
        json: any;
    }

    class SpriteFrame extends Asset {
        constructor(texture?: Texture2D, rect?: Rect, isRotated?: boolean, offset?: Vec2, originalSize?: Size);
    }

    interface Texture2D {
        /** Shows an image, a canvas or a video of the page. */
        initWithElement(element: object): void;
        getHtmlElementObj(): any;
        handleLoadedTexture(): void;
    }

    interface RenderTexture {
        initWithSize(width: number, height: number, depthStencilFormat?: number): void;
        readPixels(out?: Uint8Array | null, x?: number, y?: number, width?: number, height?: number): Uint8Array;
    }

    namespace Material {
        function create(effect: EffectAsset, technique?: number): Material;
    }
    interface Material {
        setProperty(name: string, value: any, pass?: number): void;
        getProperty(name: string, pass?: number): any;
        define(name: string, value: boolean | number, pass?: number): void;
        getDefine(name: string, pass?: number): any;
        setBlend(isOn?: boolean, ...settings: number[]): void;
    }
}
