// Classes, decorators, printing and helpers.
declare const CC_BUILD: boolean, CC_DEBUG: boolean, CC_DEV: boolean, CC_EDITOR: boolean, CC_JSB: boolean, CC_NATIVERENDERER: boolean;
declare const CC_PREVIEW: boolean, CC_RUNTIME: boolean, CC_SUPPORT_JIT: boolean, CC_TEST: boolean, CC_WECHATGAME: boolean, CC_QQPLAY: boolean;

/** A script by its path or by its name alone, or an npm package. */
declare function require(request: string): any;

declare namespace cc {
    function log(...values: any[]): void;
    function warn(...values: any[]): void;
    function error(...values: any[]): void;
    function assert(holds: unknown, ...values: any[]): void;
    function logID(id: number, ...values: any[]): void;
    const warnID: typeof logID, errorID: typeof logID;

    /** The type of a property that holds no object. */
    interface PrimitiveType {
        name: string;
        default: any;
    }
    const Integer: PrimitiveType, Float: PrimitiveType, Boolean: PrimitiveType, String: PrimitiveType;

    interface PropertyOptions {
        type?: any;
        /** Whether scenes and prefabs hold it, and copies get it. */
        serializable?: boolean;
        /** The name that older files have it under. */
        formerlySerializedAs?: string;
        editorOnly?: boolean;
        [attribute: string]: any;
    }

    namespace _decorator {
        type OfClass = (type: Function) => void;
        type OfProperty = (prototype: object, name: string, descriptor?: any) => void;

        /** Lets scenes, prefabs and `getComponent` know a class: by a name, or else by its script's. */
        const ccclass: OfClass & ((name?: string) => OfClass);
        /** Makes a field one that scenes and prefabs fill, and that `cc.instantiate` copies. */
        const property: OfProperty & ((typeOrOptions?: PropertyOptions | {} | null) => OfProperty);
        /** Lower is earlier, and the default is 0. */
        function executionOrder(order: number): OfClass;
        function requireComponent(type: ClassOf<Component>): OfClass;
        function mixins(...types: Function[]): OfClass;
        const disallowMultiple: OfClass & (() => OfClass);
        /** Only an editor has a use for this. */
        const executeInEditMode: OfClass & ((setting?: string | boolean) => OfClass);
    }

    interface ClassOptions {
        name?: string;
        extends?: Function;
        mixins?: Function[];
        ctor?(...args: any[]): void;
        properties?: Record<string, any> | (() => Record<string, any>);
        statics?: Record<string, any>;
        editor?: Record<string, any>;
        [member: string]: any;
    }
    /** Makes a class, in JavaScript. */
    function Class(options?: ClassOptions & ThisType<Component & Record<string, any>>): any;
    namespace Class {
        const Attr: any;
        function attr(type: object, property: string, attributes?: object): any;
        function getInheritanceChain(type: Function): Function[];
    }

    /** Makes an enum of an object. A member that is -1 gets the next number. */
    function Enum<T extends object>(members: T): T;
    namespace Enum {
        function isEnum(value: unknown): boolean;
        function getList(members: object): { name: string; value: number }[];
    }

    namespace js {
        function getClassName(typeOrInstance: any): string;
        function getClassByName(name: string): any;
        function setClassName(name: string, type: Function): void;
        function unregisterClass(...types: Function[]): void;
        function getSuper(type: Function): any;
        function isChildClassOf(type: unknown, base: unknown): boolean;
        /** Copies members, replacing those that the target has. */
        function mixin(target: any, ...sources: any[]): any;
        /** Copies the members that the target lacks. */
        function addon(target: any, ...sources: any[]): any;
        function extend<T extends Function>(type: T, base: Function): T;
        function clear(target: object): void;
        function createMap(isDictionary?: boolean): any;
        function isEmptyObject(target: any): boolean;
        function isNumber(value: unknown): boolean;
        function isString(value: unknown): boolean;
        /** Puts values in the places of `%s` and `%d`. */
        function formatStr(format: any, ...values: any[]): string;
        function shiftArguments(...args: any[]): any[];
        function getPropertyDescriptor(target: object, key: string): PropertyDescriptor;
        function value(target: object, key: string, value: any, writable?: boolean, enumerable?: boolean): void;
        function get(target: object, key: string, getter: Callback, enumerable?: boolean, configurable?: boolean): void;
        function set(target: object, key: string, setter: Callback, enumerable?: boolean, configurable?: boolean): void;
        function getset(target: object, key: string, getter: Callback, setter?: Callback, enumerable?: boolean, configurable?: boolean): void;
        function obsolete(target: object, oldName: string, newName: string, writable?: boolean): void;
        function obsoletes(target: object, owner: string, renames: Record<string, string>, writable?: boolean): void;

        class Pool<T = any> {
            constructor(size: number);
            constructor(cleanUp: (item: T) => boolean | void, size: number);
            count: number;
            /** It is null until you set it. */
            get: (...args: any[]) => T;
            _get(): T | null;
            put(item: T): void;
            resize(size: number): void;
        }

        namespace array {
            function remove<T>(list: T[], item: T): boolean;
            function removeAt(list: unknown[], index: number): void;
            function removeArray<T>(list: T[], items: T[]): void;
            /** Fills the gap with the last item. */
            function fastRemove<T>(list: T[], item: T): void;
            function fastRemoveAt(list: unknown[], index: number): void;
            function contains<T>(list: T[], item: T): boolean;
            function verifyType(list: unknown[], type: Function): boolean;
            function copy<T>(list: T[]): T[];
            function appendObjectsAt<T>(list: T[], items: T[], index: number): T[];

            class MutableForwardIterator<T = any> {
                constructor(list: T[]);
                i: number;
                array: T[];
                push(item: T): void;
                remove(item: T): void;
                removeAt(index: number): void;
                fastRemove(item: T): void;
                fastRemoveAt(index: number): void;
            }
        }
    }

    namespace path {
        function join(...parts: string[]): string;
        function dirname(path: string): string;
        function basename(path: string, extension?: string): string;
        function extname(path: string): string;
        function mainFileName(path: string): string;
        function stripSep(path: string): string;
        function changeExtname(path: string, extension?: string): string;
        function changeBasename(path: string, name: string, keepsExtension?: boolean): string;
    }
}
