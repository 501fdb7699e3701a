// Value types and numbers.

// Games' scripts have these names for anything with a point's fields.
interface IVec2Like extends cc.Vec2Like {}
interface IVec3Like extends Required<cc.Vec3Like> {}

declare namespace cc {
    type Vec2Like = { x: number; y: number };
    type Vec3Like = Vec2Like & { z?: number };
    type Vec4Like = Vec3Like & { w?: number };
    type SizeLike = { width: number; height: number };
    type RectLike = Vec2Like & SizeLike;

    function v2(x?: number | Vec2Like, y?: number): Vec2;
    function v3(x?: number | Vec3Like, y?: number, z?: number): Vec3;
    function v4(x?: number | Vec4Like, y?: number, z?: number, w?: number): Vec4;
    function quat(x?: number | Vec4Like, y?: number, z?: number, w?: number): Quat;
    function mat4(...cells: number[]): Mat4;
    function size(width?: number | SizeLike, height?: number): Size;
    function rect(x?: number | RectLike, y?: number, width?: number, height?: number): Rect;
    /** From channels of 0 to 255, or from text such as `#ff8800`. */
    function color(r?: number | string | Color, g?: number, b?: number, a?: number): Color;

    class ValueType {
        clone(): this;
        set(other: any): this;
        equals(other: any): boolean;
        lerp(to: any, ratio: number, out?: this): this;
    }

    /** The methods that take `out` leave the vector as it is, and give a new one by default. The others change it. */
    interface Vector<Like> extends ValueType {
        add(other: Like, out?: this): this;
        sub(other: Like, out?: this): this;
        mul(factor: number, out?: this): this;
        div(divisor: number, out?: this): this;
        scale(other: Like, out?: this): this;
        neg(out?: this): this;
        normalize(out?: this): this;
        transformMat4(matrix: Mat4, out?: this): this;
        addSelf(other: Like): this;
        subSelf(other: Like): this;
        subtract(other: Like): this;
        mulSelf(factor: number): this;
        multiplyScalar(factor: number): this;
        divSelf(divisor: number): this;
        divide(divisor: number): this;
        scaleSelf(other: Like): this;
        multiply(other: Like): this;
        negSelf(): this;
        negate(): this;
        normalizeSelf(): this;
        clampf(min: Like, max: Like): this;
        dot(other: Like): number;
        len(): number;
        mag(): number;
        lengthSqr(): number;
        magSqr(): number;
        maxAxis(): number;
    }

    type Unary<Like> = <Out extends Like>(out: Out, a: Like) => Out;
    type Binary<Like> = <Out extends Like>(out: Out, a: Like, b: Like) => Out;
    type Scaling<Like> = <Out extends Like>(out: Out, a: Like, factor: number) => Out;
    type Transforming<Like, By> = <Out extends Like>(out: Out, a: Like, by: By) => Out;

    /** Functions that make a value write it into their first argument. */
    interface Statics<T, Like> extends Record<'multiply' | 'mul', Binary<Like>> {
        readonly prototype: T;
        copy: Unary<Like>;
        multiplyScalar: Scaling<Like>;
        clone(a: Like): T;
        set<Out extends Like>(out: Out, ...numbers: number[]): Out;
        equals(a: Like, b: Like, epsilon?: number): boolean;
        toArray<Out extends { [index: number]: number }>(out: Out, a: Like, offset?: number): Out;
        fromArray<Out extends Like>(out: Out, list: ArrayLike<number>, offset?: number): Out;
    }
    interface AxisStatics<T, Like> extends Statics<T, Like>, Record<'len' | 'mag' | 'lengthSqr', (a: Like) => number> {
        new (x?: number | Like, ...others: number[]): T;
        scale: Scaling<Like>;
        normalize: Unary<Like>;
        scaleAndAdd<Out extends Like>(out: Out, a: Like, b: Like, factor: number): Out;
        lerp<Out extends Like>(out: Out, a: Like, b: Like, ratio: number): Out;
        dot(a: Like, b: Like): number;
        strictEquals(a: Like, b: Like): boolean;
    }
    interface VectorStatics<T, Like> extends AxisStatics<T, Like>,
        Record<'add' | 'subtract' | 'sub' | 'divide' | 'div' | 'min' | 'max', Binary<Like>>,
        Record<'ceil' | 'floor' | 'round' | 'negate' | 'inverse' | 'inverseSafe', Unary<Like>>,
        Record<'distance' | 'squaredDistance', (a: Like, b: Like) => number> {
        transformMat4: Transforming<Like, Mat4>;
        squaredMagnitude(a: Like): number;
        random<Out extends Like>(out: Out, length?: number): Out;
    }

    const Vec2: Vec2Class, Vec3: Vec3Class, Vec4: Vec4Class, Quat: QuatClass, Mat3: Mat3Class, Mat4: Mat4Class;

    interface Vec2 extends Vector<Vec2Like> {
        x: number;
        y: number;
        /** It is always 0. */
        readonly z: number;
        cross(other: Vec2Like): number;
        /** In radians, as are `signAngle` and `rotate`. */
        angle(other: Vec2Like): number;
        signAngle(other: Vec2Like): number;
        rotate(radians: number, out?: this): this;
        rotateSelf(radians: number): this;
        project(onto: Vec2Like): this;
        fuzzyEquals(other: Vec2Like, tolerance: number): boolean;
    }
    interface Vec2Class extends VectorStatics<Vec2, Vec2Like> {
        transformMat3: Transforming<Vec2Like, Mat3>;
        angle(a: Vec2Like, b: Vec2Like): number;
        cross<Out extends Vec3Like>(out: Out, a: Vec2Like, b: Vec2Like): Out;
    }

    interface Vec3 extends Vector<Vec3Like>, Pick<Vec2, 'signAngle'> {
        x: number;
        y: number;
        z: number;
        cross(other: Vec3Like, out?: this): this;
        angle(other: Vec3Like): number;
        /** It turns in the plane. */
        rotate(radians: number, out?: Vec2): Vec2;
        rotateSelf(radians: number): this;
        project(onto: Vec3Like): this;
        fuzzyEquals(other: Vec3Like, tolerance: number): boolean;
    }
    interface Vec3Class extends VectorStatics<Vec3, Vec3Like>,
        Record<'cross' | 'project' | 'projectOnPlane', Binary<Vec3Like>>,
        Record<'transformMat4Normal' | 'transformAffine', Transforming<Vec3Like, Mat4>>,
        Record<`rotate${'X' | 'Y' | 'Z'}`, <Out extends Vec3Like>(out: Out, a: Vec3Like, origin: Vec3Like, radians: number) => Out>,
        Record<`transform${'' | 'Inverse'}RTS`, <Out extends Vec3Like>(out: Out, a: Vec3Like, rotation: Quat, translation: Vec3Like, scale: Vec3Like) => Out> {
        transformMat3: Transforming<Vec3Like, Mat3>;
        transformQuat: Transforming<Vec3Like, Quat>;
        angle(a: Vec3Like, b: Vec3Like): number;
        zero<Out extends Vec3Like>(out: Out): Out;
    }

    interface Vec4 extends Vector<Vec4Like>, Required<Vec4Like> {
        set(x: number | Vec4Like, y?: number, z?: number, w?: number): this;
        cross(other: Vec3Like, out?: this): this;
        equals4f(x: number, y: number, z: number, w: number, epsilon?: number): boolean;
        strictEquals(other: Vec4Like): boolean;
        strictEquals4f(x: number, y: number, z: number, w: number): boolean;
    }
    interface Vec4Class extends VectorStatics<Vec4, Vec4Like> {
        transformAffine: Transforming<Vec4Like, Mat4>;
        transformQuat: Transforming<Vec4Like, Quat>;
    }

    interface Quat extends ValueType, Required<Vec4Like> {
        mul(other: Quat, out?: this): this;
        multiply(other: Quat): this;
        toEuler<Out extends Vec3Like>(out: Out): Out;
        fromEuler(degrees: Vec3Like): this;
        rotateAround(rotation: Quat, axis: Vec3Like, radians: number, out?: this): this;
    }
    interface QuatClass extends AxisStatics<Quat, Vec4Like>,
        Record<'conjugate' | 'invert' | 'calculateW', Unary<Vec4Like>>,
        Record<`rotate${'X' | 'Y' | 'Z'}`, (out: Quat, a: Quat, radians: number) => Quat>,
        Record<`rotateAround${'' | 'Local'}`, (out: Quat, a: Quat, axis: Vec3Like, radians: number) => Quat>,
        Record<`toAxis${'X' | 'Y' | 'Z'}`, (out: Vec3, a: Quat) => Vec3> {
        identity(out: Quat): Quat;
        fromEuler(out: Quat, x: number, y: number, z: number): Quat;
        fromAngleZ(out: Quat, degrees: number): Quat;
        fromAxisAngle(out: Quat, axis: Vec3Like, radians: number): Quat;
        fromAxes(out: Quat, x: Vec3Like, y: Vec3Like, z: Vec3Like): Quat;
        fromMat3(out: Quat, matrix: Mat3): Quat;
        fromViewUp(out: Quat, view: Vec3Like, up?: Vec3Like): Quat;
        rotationTo(out: Quat, from: Vec3Like, to: Vec3Like): Quat;
        slerp(out: Quat, a: Quat, b: Quat, ratio: number): Quat;
        sqlerp(out: Quat, a: Quat, b: Quat, c: Quat, d: Quat, ratio: number): Quat;
        toEuler(out: Vec3, a: Quat, isZOuter?: boolean): Vec3;
        getAxisAngle(outAxis: Vec3, a: Quat): number;
    }

    interface MatrixStatics<T> extends Statics<T, T>,
        Record<'add' | 'subtract' | 'sub', Binary<T>>,
        Record<'invert' | 'transpose' | 'adjoint', Unary<T>>,
        Record<'translate' | 'scale', Transforming<T, Vec3Like>>,
        Record<'fromTranslation' | 'fromScaling', (out: T, by: Vec3Like) => T> {
        new (...cells: number[]): T;
        identity(out: T): T;
        determinant(a: T): number;
        multiplyScalarAndAdd(out: T, a: T, b: T, factor: number): T;
        fromQuat(out: T, rotation: Quat): T;
    }

    interface Mat3 {
        m: Float64Array;
    }
    interface Mat3Class extends MatrixStatics<Mat3>, Record<'fromMat4' | 'normalFromMat4', (out: Mat3, a: Mat4) => Mat3> {
        create(...cells: number[]): Mat3;
        exactEquals(a: Mat3, b: Mat3): boolean;
        frob(a: Mat3): number;
        rotate(out: Mat3, a: Mat3, radians: number): Mat3;
        multiplyMat4(out: Mat3, a: Mat3, b: Mat4): Mat3;
        fromRotation(out: Mat3, radians: number): Mat3;
        fromViewUp(out: Mat3, view: Vec3Like, up?: Vec3Like): Mat3;
    }

    interface Mat4 extends ValueType,
        Record<`m${'' | '0'}${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}` | `m1${0 | 1 | 2 | 3 | 4 | 5}`, number>,
        Record<'add' | 'sub' | 'mul', (other: Mat4, out?: Mat4) => Mat4>,
        Record<'invert' | 'transpose' | 'adjoint', (out?: Mat4) => Mat4>,
        Record<'translate' | 'scale', (by: Vec3Like, out?: Mat4) => Mat4> {
        m: Float64Array;
        identity(): this;
        determinant(): number;
        fuzzyEquals(other: Mat4): boolean;
        subtract(other: Mat4): this;
        multiply(other: Mat4): this;
        multiplyScalar(factor: number): this;
        mulScalar(factor: number, out?: Mat4): Mat4;
        rotate(radians: number, axis: Vec3Like, out?: Mat4): Mat4;
        fromRTS(rotation: Quat, translation: Vec3Like, scale: Vec3Like): this;
        fromQuat(rotation: Quat): this;
        getTranslation(out?: Vec3): Vec3;
        getScale(out?: Vec3): Vec3;
        getRotation(out?: Quat): Quat;
    }
    interface Mat4Class extends MatrixStatics<Mat4>,
        Record<`rotate${'X' | 'Y' | 'Z'}`, (out: Mat4, a: Mat4, radians: number) => Mat4>,
        Record<`from${'X' | 'Y' | 'Z'}Rotation`, (out: Mat4, radians: number) => Mat4>,
        Record<'getTranslation' | 'getScaling', (out: Vec3, a: Mat4) => Vec3>,
        Record<'frustum' | 'ortho', (out: Mat4, left: number, right: number, bottom: number, top: number, near: number, far: number) => Mat4> {
        inverseTranspose: Unary<Mat4>;
        transform: Transforming<Mat4, Vec3Like>;
        strictEquals(a: Mat4, b: Mat4): boolean;
        rotate(out: Mat4, a: Mat4, radians: number, axis: Vec3Like): Mat4;
        fromRotation(out: Mat4, radians: number, axis: Vec3Like): Mat4;
        fromRT(out: Mat4, rotation: Quat, translation: Vec3Like): Mat4;
        fromRTS(out: Mat4, rotation: Quat, translation: Vec3Like, scale: Vec3Like): Mat4;
        fromRTSOrigin(out: Mat4, rotation: Quat, translation: Vec3Like, scale: Vec3Like, origin: Vec3Like): Mat4;
        toRTS(a: Mat4, outRotation: Quat, outTranslation: Vec3, outScale: Vec3): void;
        getRotation(out: Quat, a: Mat4): Quat;
        perspective(out: Mat4, fovY: number, aspect: number, near: number, far: number): Mat4;
        lookAt(out: Mat4, eye: Vec3Like, center: Vec3Like, up: Vec3Like): Mat4;
    }

    class Size extends ValueType {
        constructor(width?: number | SizeLike, height?: number);
        width: number;
        height: number;
    }

    /** Its `x` and `y` are its bottom left. */
    class Rect extends ValueType {
        constructor(x?: number | RectLike, y?: number, width?: number, height?: number);
        static fromMinMax(a: Vec2Like, b: Vec2Like): Rect;
        x: number;
        y: number;
        width: number;
        height: number;
        xMin: number;
        yMin: number;
        xMax: number;
        yMax: number;
        origin: Vec2;
        center: Vec2;
        size: Size;
        contains(point: Vec2Like): boolean;
        containsRect(other: RectLike): boolean;
        intersects(other: RectLike): boolean;
        intersection(out: Rect, other: RectLike): Rect;
        union(out: Rect, other: RectLike): Rect;
        transformMat4(out: Rect, matrix: Mat4): Rect;
    }

    const Color: ColorClass;
    /** Each channel is from 0 to 255. */
    interface Color extends ValueType,
        Record<'r' | 'g' | 'b' | 'a', number>,
        Record<`get${'R' | 'G' | 'B' | 'A'}`, () => number>,
        Record<`set${'R' | 'G' | 'B' | 'A'}`, (value: number) => Color> {
        multiply(other: Color): this;
        fromHEX(text: string): this;
        toHEX(format?: '#rgb' | '#rrggbb' | '#rrggbbaa'): string;
        toCSS(format?: 'rgba' | 'rgb' | '#rgb' | '#rrggbb'): string;
        toRGBValue(): number;
        /** Each part is from 0 to 1. */
        fromHSV(hue: number, saturation: number, value: number): this;
        toHSV(): { h: number; s: number; v: number };
    }
    interface ColorClass extends Pick<AxisStatics<Color, Color>, 'prototype' | 'copy' | 'clone' | 'set' | 'scale' | 'lerp' | 'toArray'>,
        Record<'add' | 'subtract' | 'sub' | 'multiply' | 'mul' | 'divide' | 'div', Binary<Color>> {
        new (r?: number | Color, g?: number, b?: number, a?: number): Color;
        premultiplyAlpha: Unary<Color>;
        fromHEX(out: Color, text: string): Color;
        fromHex(out: Color, rgba: number): Color;
        fromArray(list: ArrayLike<number>, out: Color, offset?: number): Color;
    }

    interface AffineTransform extends Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number> {}
    class AffineTransform {
        constructor(a: number, b: number, c: number, d: number, tx: number, ty: number);
        static create(a: number, b: number, c: number, d: number, tx: number, ty: number): AffineTransform;
        static identity(): AffineTransform;
        static clone(transform: AffineTransform): AffineTransform;
        static concat: Binary<AffineTransform>;
        static invert: Unary<AffineTransform>;
        static fromMat4(out: AffineTransform, matrix: Mat4): AffineTransform;
        static transformVec2: Transforming<Vec2Like, AffineTransform> & ((out: Vec2, x: number, y: number, by: AffineTransform) => Vec2);
        static transformSize: Transforming<SizeLike, AffineTransform>;
        static transformRect: Transforming<RectLike, AffineTransform>;
        static transformObb(bottomLeft: Vec2, topLeft: Vec2, topRight: Vec2, bottomRight: Vec2, rect: RectLike, by: AffineTransform): void;
    }

    namespace math {
        const FLOAT_ARRAY_TYPE: Float64ArrayConstructor;
        function equals(a: number, b: number, epsilon?: number): boolean;
        function approx(a: number, b: number, tolerance?: number): boolean;
        function clamp(value: number, min: number, max: number): number;
        function clamp01(value: number): number;
        function lerp(from: number, to: number, ratio: number): number;
        function inverseLerp(from: number, to: number, value: number): number;
        function toRadian(degrees: number): number;
        function toDegree(radians: number): number;
        function sign(value: number): number;
        function nextPow2(value: number): number;
        function repeat(value: number, length: number): number;
        function pingPong(value: number, length: number): number;
        function random(): number;
        /** From `min`, and below `max`. */
        function randomRange(min: number, max: number): number;
        function randomRangeInt(min: number, max: number): number;
        function pseudoRandom(seed: number): number;
        function pseudoRandomRange(seed: number, min: number, max: number): number;
        function pseudoRandomRangeInt(seed: number, min: number, max: number): number;
    }

    /** @deprecated Use `cc.math`. */
    const vmath: any;

    namespace misc {
        const BUILTIN_CLASSID_RE: RegExp;
        /** The limits may come in either order. */
        function clampf(value: number, min: number, max: number): number;
        function clamp01(value: number): number;
        function pushToMap(map: object, key: string, item: any, isAtFront?: boolean): void;
        function propertyDefine(type: Function, usual: string[], others?: Record<string, string[]>): void;
    }
}
