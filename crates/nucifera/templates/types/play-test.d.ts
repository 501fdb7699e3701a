/**
 * What drives a game in a play test. Points are in the world: design units, from the bottom left.
 *
 * Put `@param {PlayTest} t` in a comment on the test's function, and an editor will complete `t`.
 */
interface PlayTest {
    /** Runs frames, one by default. Time moves only here. */
    frames(count?: number): Promise<void>;
    /** Runs frames until the condition holds, and fails after `most` of them (600). */
    until(condition: () => unknown, most?: number): Promise<void>;
    /** Resolves once the scene has launched. */
    loadScene(name: string): Promise<void>;

    /** Touches, runs a frame, lifts and runs another. */
    tap(x: number, y: number): Promise<void>;
    tap(node: cc.Node): Promise<void>;
    touch(phase: 'start' | 'move' | 'end' | 'cancel', x: number, y: number, id?: number): void;
    /** Sends a mouse event and no touch. */
    mouse(phase: 'down' | 'up' | 'move' | 'wheel', x: number, y: number, buttonOrScroll?: number, scrollX?: number): void;
    /** The code is one of `cc.macro.KEY`. */
    key(phase: 'down' | 'up', keyCode: number): void;
    /** Types text, or a key by its code, into the edit box that has the focus. */
    type(textOrKeyCode: string | number): void;
    /** Shows text that an input method is still composing. */
    compose(text: string): void;
    /** Sends the game to the background. */
    hide(): void;
    show(): void;
    resize(width: number, height: number, pixelRatio?: number): void;

    ok(value: unknown, message?: string): void;
    /** Compares arrays, plain objects and value types by what they hold. */
    equal(actual: unknown, expected: unknown, message?: string): void;
    notEqual(actual: unknown, expected: unknown, message?: string): void;
    /** Compares numbers, or values that hold numbers. */
    near(actual: unknown, expected: unknown, tolerance?: number, message?: string): void;
    /** Fails unless the function throws or rejects. It gives what was thrown. */
    throws(work: () => unknown, pattern?: RegExp | string | Function): Promise<any>;
    /** Compares the last frame with the picture that is kept under this name. */
    snapshot(name: string, limits?: { tolerance?: number; pixels?: number }): Promise<void>;
    /** A short text that sums up the state of the scene. */
    digest(): string;

    /** Red, green, blue and alpha in the last frame. */
    pixel(x: number, y: number): Promise<[number, number, number, number]>;
    /** Writes the last frame as a PNG. */
    screenshot(path: string): Promise<void>;
    /** Real milliseconds, for benchmarks. */
    now(): number;
    /** The environment's variables. */
    readonly env: Record<string, string | undefined>;
}
