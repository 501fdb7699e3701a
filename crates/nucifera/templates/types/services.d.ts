// The game, the director, the view, input, loading and the system.
declare namespace cc {
    const game: Game, director: Director, view: View, systemEvent: SystemEvent;
    /** The size of what can be seen, in design units. */
    const winSize: Size;

    interface Game extends EventTarget {
        readonly config: Record<string, any>;
        readonly canvas: any;
        prepare(callback?: () => void): void;
        run(config?: object, onStart?: () => void): void;
        /** Keeps a child of the scene from one scene to the next. */
        addPersistRootNode(node: Node): void;
    }

    interface Director {
        getScene(): Scene;
        getScheduler(): Scheduler;
        getActionManager(): ActionManager;
        getCollisionManager(): CollisionManager;
        getPhysicsManager(): PhysicsManager;
        /** @deprecated nucifera does not support it. */
        getPhysics3DManager(): any;
        preloadScene(name: string, onLoaded?: Loaded<SceneAsset>): void;
        preloadScene(name: string, onProgress: Progress | null, onLoaded: Loaded<SceneAsset>): void;
        convertToGL(point: Vec2Like): Vec2;
        convertToUI(point: Vec2Like): Vec2;
        setClearColor(color: Color): void;
        purgeCachedData(): void;
    }

    interface View extends EventTarget {
        setResizeCallback(callback: (() => void) | null): void;
        isRetinaEnabled(): boolean;
        // The frame always follows the window, so these change nothing.
        resizeWithBrowserSize(isOn: boolean): void;
        enableRetina(isOn: boolean): void;
        enableAntiAlias(isOn: boolean): void;
        enableAutoFullScreen(isOn: boolean): void;
        adjustViewportMeta(isOn: boolean): void;
        adjustViewPort(isOn: boolean): void;
        setOrientation(orientation: number): void;
    }

    /** The keyboard. */
    interface SystemEvent {
        on(type: 'keydown' | 'keyup', callback: (event: Event.EventKeyboard) => any, target?: any): typeof callback;
        on<F extends Callback>(type: string | number, callback: F, target?: any): F;
        setAccelerometerEnabled(isOn: boolean): void;
        setAccelerometerInterval(interval: number): void;
    }

    /** Is given null and the result, or an error. */
    type Loaded<T> = (error: Error, result: T) => any;
    type Progress = (done: number, total: number, item: any) => any;

    /** Loads by a path with no extension. The class chooses among the assets of one file. */
    interface Load {
        <T = any>(paths: string | string[], onLoaded?: Loaded<T>): void;
        <T = any>(paths: string | string[], onProgress: Progress | null, onLoaded: Loaded<T> | null): void;
        <T extends Asset>(path: string, type: ClassOf<T>, onLoaded?: Loaded<T>): void;
        <T extends Asset>(paths: string[], type: ClassOf<T>, onLoaded?: Loaded<T[]>): void;
        <T extends Asset>(path: string, type: ClassOf<T>, onProgress: Progress | null, onLoaded: Loaded<T> | null): void;
        <T extends Asset>(paths: string[], type: ClassOf<T>, onProgress: Progress | null, onLoaded: Loaded<T[]> | null): void;
    }
    /** Loads all that is in a folder and below it. */
    interface LoadFolder {
        <T = any>(path: string, onLoaded?: Loaded<T[]>): void;
        <T = any>(path: string, onProgress: Progress | null, onLoaded: Loaded<T[]> | null): void;
        <T extends Asset>(path: string, type: ClassOf<T>, onLoaded?: Loaded<T[]>): void;
        <T extends Asset>(path: string, type: ClassOf<T>, onProgress: Progress | null, onLoaded: Loaded<T[]> | null): void;
    }
    interface LoadWithOptions<Request, Result> {
        <T = Result>(request: Request, onLoaded?: Loaded<T>): void;
        <T = Result>(request: Request, options: object | null, onLoaded: Loaded<T>): void;
        <T = Result>(request: Request, options: object | null, onProgress: Progress | null, onLoaded: Loaded<T>): void;
    }

    namespace AssetManager {
        type Info = { uuid: string; path: string; ctor: typeof Asset };

        class Bundle {
            name: string;
            base: string;
            deps: string[];
            load: Load;
            preload: Load;
            loadDir: LoadFolder;
            preloadDir: LoadFolder;
            loadScene: LoadWithOptions<string, SceneAsset>;
            preloadScene: LoadWithOptions<string, SceneAsset>;
            /** An asset that has been loaded, or undefined. */
            get<T extends Asset>(path: string, type?: ClassOf<T>): T;
            getInfoWithPath(path: string, type?: ClassOf<Asset>): Info;
            getDirWithPath(path: string, type?: ClassOf<Asset>, out?: Info[]): Info[];
            getSceneInfo(name: string): { uuid: string };
            release(path: string, type?: ClassOf<Asset>): void;
            releaseUnusedAssets(): void;
            releaseAll(): void;
        }
    }

    /** The bundle of all that is in `assets/resources`. */
    const resources: AssetManager.Bundle;

    namespace assetManager {
        const resources: AssetManager.Bundle, main: AssetManager.Bundle, internal: AssetManager.Bundle;
        const bundles: { readonly count: number; get(name: string): AssetManager.Bundle; has(name: string): boolean; forEach(visit: (bundle: AssetManager.Bundle, name: string) => void): void };
        const assets: { get(uuid: string): Asset; has(uuid: string): boolean };
        const presets: Record<string, object>;
        const cacheManager: any;
        const loadAny: LoadWithOptions<string | object, any>;
        const loadBundle: LoadWithOptions<string, AssetManager.Bundle>;
        const loadRemote: LoadWithOptions<string, any>;
        function getBundle(name: string): AssetManager.Bundle;
        function removeBundle(bundle: AssetManager.Bundle): void;
        function releaseAsset(asset: Asset): void;
        function releaseUnusedAssets(): void;
        function releaseAll(): void;
    }

    /** What came before `cc.resources` and `cc.assetManager`. */
    namespace loader {
        type Key = string | Asset;
        const loadRes: Load;
        const loadResDir: LoadFolder & ((path: string, ...args: any[]) => void);
        function load(request: string | object, onLoaded?: Loaded<any>): void;
        function load(request: string | object, onProgress: Progress | null, onLoaded: Loaded<any>): void;
        function getRes<T extends Asset = any>(path: string, type?: ClassOf<T>): T;
        function getDependsRecursively(key: Key): string[];
        function getXMLHttpRequest(): any;
        function release(keys: Key | Key[]): void;
        function releaseRes(path: string, type?: ClassOf<Asset>): void;
        function releaseResDir(path: string, type?: ClassOf<Asset>): void;
        function setAutoRelease(key: Key, isWanted: boolean): void;
        function isAutoRelease(key: Key): boolean;
    }

    namespace url {
        function raw(path: string): string;
    }

    namespace sys {
        /** The game's saves. */
        const localStorage: {
            readonly length: number;
            getItem(key: string): any;
            setItem(key: string, value: any): void;
            removeItem(key: string): void;
            key(index: number): string | null;
            clear(): void;
        };
        const capabilities: Record<string, boolean>;
        function now(): number;
        function openURL(url: string): void;
        function getNetworkType(): NetworkType;
        function getBatteryLevel(): number;
        function getSafeAreaRect(): Rect;
        function isObjectValid(value: unknown): boolean;
        function garbageCollect(): void;
        /** @deprecated nucifera does not support it. */
        function restartVM(): void;
    }

    namespace screen {
        function fullScreen(): boolean;
        function requestFullScreen(): void;
        function exitFullScreen(): void;
        /** @deprecated nucifera does not support it. */
        function autoFullScreen(): void;
        function disableAutoFullScreen(): void;
    }

    namespace macro {
        const SUPPORT_TEXTURE_FORMATS: string[];
    }

    /** Sprites of different textures are drawn together as they are, so this changes nothing. */
    namespace dynamicAtlasManager {
        function insertSpriteFrame(frame: SpriteFrame): null;
        function reset(): void;
        function showDebug(isOn: boolean): void;
    }

    /** @deprecated Use `node.on` and `cc.systemEvent`. */
    const eventManager: any, EventListener: any;
    /** @deprecated Use `cc.NodePool`. */
    const pool: any;
}
