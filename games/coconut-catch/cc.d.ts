// The part of the Cocos Creator 2.4 API that this game uses.
declare namespace cc {
    type Type<T> = new () => T;

    class Vec2 {
        x: number;
        y: number;
    }

    class Color {
        r: number;
        g: number;
        b: number;
    }

    function color(r: number, g: number, b: number): Color;

    class Asset {
        name: string;
    }
    class AudioClip extends Asset {}
    class Prefab extends Asset {}
    class SpriteFrame extends Asset {}

    class EventTarget {
        on<E>(type: string, callback: (event: E) => void, target?: object): void;
        emit(type: string): void;
        targetOff(target: object): void;
    }

    class Node extends EventTarget {
        static EventType: Record<'TOUCH_START' | 'TOUCH_MOVE' | 'SIZE_CHANGED', string>;
        parent: Node;
        active: boolean;
        x: number;
        y: number;
        width: number;
        height: number;
        angle: number;
        scale: number;
        scaleX: number;
        scaleY: number;
        color: Color;
        opacity: number;
        setContentSize(width: number, height: number): void;
        convertToNodeSpaceAR(point: Vec2): Vec2;
        getComponent<T extends Component>(type: Type<T>): T;
    }

    class Component {
        node: Node;
        scheduleOnce(callback: () => void, delay: number): void;
    }

    class Sprite extends Component {
        spriteFrame: SpriteFrame;
    }

    class Label extends Component {
        string: string;
    }

    class NodePool {
        get(): Node | null;
        put(node: Node): void;
    }

    function instantiate(prefab: Prefab): Node;

    interface Tween<T> {
        set(values: Partial<T>): this;
        to(seconds: number, values: Partial<T>, options?: { easing: string }): this;
        by(seconds: number, values: Partial<T>, options?: { easing: string }): this;
        call(callback: () => void): this;
        union(): this;
        repeat(times: number): this;
        repeatForever(): this;
        start(): this;
    }

    function tween<T>(target: T): Tween<T>;

    namespace Event {
        interface EventTouch {
            getLocation(): Vec2;
        }
        interface EventKeyboard {
            keyCode: number;
        }
    }

    const SystemEvent: { EventType: Record<'KEY_DOWN' | 'KEY_UP', string> };
    const systemEvent: EventTarget;
    const macro: { KEY: Record<'left' | 'right' | 'a' | 'd' | 'space' | 'enter', number> };
    const audioEngine: { playEffect(clip: AudioClip, loop: boolean): number };
    const sys: { localStorage: { getItem(key: string): string | null; setItem(key: string, value: string): void } };

    const misc: {
        clampf(value: number, min: number, max: number): number;
        lerp(from: number, to: number, ratio: number): number;
    };

    const _decorator: {
        ccclass: ClassDecorator;
        property: PropertyDecorator & ((type: Type<unknown> | [Type<unknown>]) => PropertyDecorator);
    };
}
