// Tweens, actions, easings and timers.
declare namespace cc {
    type EasingName = 'constant' | 'linear' | 'smooth' | 'fade'
        | `${'quad' | 'cubic' | 'quart' | 'quint' | 'sine' | 'expo' | 'circ' | 'elastic' | 'back' | 'bounce'}${'In' | 'Out' | 'InOut' | 'OutIn'}`;
    const easing: Record<EasingName, (ratio: number) => number>;

    interface TweenEasing {
        easing?: EasingName | (string & {}) | ((ratio: number) => number) | Easing;
        /** Works out a value between the start and the end. */
        progress?(start: any, end: any, current: any, ratio: number): any;
    }
    interface TweenOptions<T> extends TweenEasing {
        onUpdate?(target: T, ratio: number): void;
    }
    type TweenValue<V> = V extends object ? object : V;
    /** A value for some of a target's properties, each perhaps with an easing of its own. */
    type TweenGoals<T> = { [K in keyof T]?: TweenValue<T[K]> | (() => TweenValue<T[K]>) | (TweenEasing & { value: TweenValue<T[K]> }) };

    /** Starts a chain of steps that change a target over time. Nothing happens until `start`. */
    function tween<T = any>(target?: T): Tween<T>;

    class Tween<T = any> {
        constructor(target?: T);
        static stopAll(): void;
        static stopAllByTag(tag: number): void;
        static stopAllByTarget(target: any): void;

        to(seconds: number, goals: TweenGoals<T>, options?: TweenOptions<T>): this;
        by(seconds: number, changes: TweenGoals<T>, options?: TweenOptions<T>): this;
        set(values: TweenGoals<T>): this;
        bezierTo(seconds: number, first: Vec2Like, second: Vec2Like, end: Vec2Like, options?: TweenEasing): this;
        bezierBy(seconds: number, first: Vec2Like, second: Vec2Like, end: Vec2Like, options?: TweenEasing): this;
        blink(seconds: number, times: number): this;
        delay(seconds: number): this;
        call(callback: Callback, owner?: any): this;
        show(): this;
        hide(): this;
        flipX(): this;
        flipY(): this;
        removeSelf(): this;
        then(part: Tween | Action): this;
        sequence(...parts: (Tween | Action)[]): this;
        parallel(...parts: (Tween | Action)[]): this;
        /** Makes all the steps so far into one, so that `repeat` takes them all. */
        union(): this;
        /** Repeats a part, or else the last step. */
        repeat(times: number, part?: Tween | Action): this;
        repeatForever(part?: Tween | Action): this;
        reverseTime(part?: Tween | Action): this;
        target<Other>(target: Other): Tween<Other>;
        clone<Other = T>(target?: Other): Tween<Other>;
        tag(tag: number): this;
        start(): this;
        stop(): this;
    }

    class Action {
        constructor(...args: any[]);
        tag: number;
        target: any;
        originalTarget: any;
        clone(): this;
        /** An action that aims at a goal cannot be reversed, and gives null. */
        reverse(): this;
        isDone(): boolean;
        getTarget(): Node;
        getOriginalTarget(): Node;
        getTag(): number;
        setTag(tag: number): void;
        getSpeed(): number;
        setSpeed(speed: number): this;
        startWithTarget(target: any): void;
        update(ratio: number): void;
        stop(): void;
        retain(): void;
        release(): void;
    }
    interface FiniteTimeAction {
        getDuration(): number;
        setDuration(seconds: number): void;
    }
    interface ActionInterval {
        easing(...easings: Easing[]): this;
        speed(factor: number): this;
        repeat(times: number): this;
        repeatForever(): this;
        getElapsed(): number;
        initWithDuration(seconds: number): boolean;
    }
    interface Speed {
        getInnerAction(): ActionInterval;
    }

    function actionInterval(seconds: number): ActionInterval;
    function moveTo(seconds: number, x: number | Vec2Like, y?: number): ActionInterval;
    function moveBy(seconds: number, x: number | Vec2Like, y?: number): ActionInterval;
    function jumpTo(seconds: number, point: Vec2Like, height: number, jumps: number): ActionInterval;
    function jumpTo(seconds: number, x: number, y: number, height: number, jumps: number): ActionInterval;
    const jumpBy: typeof jumpTo;
    function scaleTo(seconds: number, x: number, y?: number): ActionInterval;
    const scaleBy: typeof scaleTo, skewTo: typeof scaleTo, skewBy: typeof scaleTo;
    /** It turns clockwise. */
    function rotateTo(seconds: number, degrees: number): ActionInterval;
    const rotateBy: typeof rotateTo;
    function tintTo(seconds: number, red: number | Color, green?: number, blue?: number): ActionInterval;
    const tintBy: typeof tintTo;
    function bezierTo(seconds: number, points: Vec2Like[]): ActionInterval;
    const bezierBy: typeof bezierTo, catmullRomTo: typeof bezierTo, catmullRomBy: typeof bezierTo;
    function cardinalSplineTo(seconds: number, points: Vec2Like[], tension?: number): ActionInterval;
    const cardinalSplineBy: typeof cardinalSplineTo;
    function fadeIn(seconds: number): ActionInterval;
    function fadeOut(seconds: number): ActionInterval;
    function fadeTo(seconds: number, opacity: number): ActionInterval;
    function blink(seconds: number, times: number): ActionInterval;
    function delayTime(seconds: number): ActionInterval;
    function sequence(...actions: Action[] | [Action[]]): ActionInterval;
    /** Runs actions side by side. */
    function spawn(...actions: Action[] | [Action[]]): ActionInterval;
    function repeat(action: Action, times: number): ActionInterval;
    function repeatForever(action: Action): ActionInterval;
    function reverseTime(action: Action): ActionInterval;
    function targetedAction(target: Node, action: Action): ActionInterval;
    function speed(action: Action, speed: number): Speed;
    function follow(followed: Node, boundary?: Rect): Action;
    function callFunc(callback: Callback, owner?: any, data?: any): ActionInstant;
    function place(x: number | Vec2Like, y?: number): ActionInstant;
    function removeSelf(cleansUp?: boolean): ActionInstant;
    function flipX(isFlipped: boolean): ActionInstant;
    function flipY(isFlipped: boolean): ActionInstant;
    function show(): ActionInstant;
    function hide(): ActionInstant;
    function toggleVisibility(): ActionInstant;
    function destroySelf(): ActionInstant;

    /** A curve for an action's `easing`. */
    interface Easing {
        easing(ratio: number): number;
        reverse?(): Easing;
    }
    type Ease = () => Easing;
    const easeSineIn: Ease, easeSineOut: Ease, easeSineInOut: Ease;
    const easeBackIn: Ease, easeBackOut: Ease, easeBackInOut: Ease;
    const easeBounceIn: Ease, easeBounceOut: Ease, easeBounceInOut: Ease;
    const easeExponentialIn: Ease, easeExponentialOut: Ease, easeExponentialInOut: Ease;
    const easeCircleActionIn: Ease, easeCircleActionOut: Ease, easeCircleActionInOut: Ease;
    const easeQuadraticActionIn: Ease, easeQuadraticActionOut: Ease, easeQuadraticActionInOut: Ease;
    const easeCubicActionIn: Ease, easeCubicActionOut: Ease, easeCubicActionInOut: Ease;
    const easeQuarticActionIn: Ease, easeQuarticActionOut: Ease, easeQuarticActionInOut: Ease;
    const easeQuinticActionIn: Ease, easeQuinticActionOut: Ease, easeQuinticActionInOut: Ease;
    function easeIn(power: number): Easing;
    const easeOut: typeof easeIn, easeInOut: typeof easeIn;
    function easeElasticIn(period?: number): Easing;
    const easeElasticOut: typeof easeElasticIn, easeElasticInOut: typeof easeElasticIn;
    function easeBezierAction(a: number, b: number, c: number, d: number): Easing;

    interface ActionManager {
        addAction(action: Action, target: object, isPaused?: boolean): void;
        removeAction(action: Action): void;
        removeAllActions(): void;
        removeAllActionsFromTarget(target: object): void;
        getActionByTag(tag: number, target: object): Action;
        removeActionByTag(tag: number, target: object): void;
        removeAllActionsByTag(tag: number, target?: object): void;
        getNumberOfRunningActionsInTarget(target: object): number;
        pauseTarget(target: object): void;
        resumeTarget(target: object): void;
        pauseTargets(targets: object[]): void;
        resumeTargets(targets: object[]): void;
        /** Gives the targets that it paused. */
        pauseAllRunningActions(): any[];
    }

    interface Scheduler {
        schedule(callback: Callback, target: object, interval: number, isPaused?: boolean): void;
        schedule(callback: Callback, target: object, interval: number, repeats: number, delay: number, isPaused: boolean): void;
        scheduleUpdate(target: object, priority?: number, isPaused?: boolean): void;
        unschedule(callback: Callback, target: object): void;
        unscheduleUpdate(target: object): void;
        unscheduleAllForTarget(target: object): void;
        unscheduleAll(): void;
        isScheduled(callback: Callback, target: object): boolean;
        isTargetPaused(target: object): boolean;
        pauseTarget(target: object): void;
        resumeTarget(target: object): void;
        resumeTargets(targets: object[]): void;
        /** Gives the targets that it paused. */
        pauseAllTargets(): any[];
        getTimeScale(): number;
        setTimeScale(scale: number): void;
        update(dt: number): void;
        enableForTarget(target: object): void;
    }
}
