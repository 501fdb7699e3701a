// Nodes that draw shapes, clip, trail, scroll at several speeds, or draw into a texture.
import { engineTypes } from '../binding/classes.js';
import { unsupported } from '../log.js';
import { Director, services } from '../services.js';
import { Frame, textureOf } from './assets.js';
import { cc, creator, define, forward, keep, lacking, needless } from './class.js';
import { Node, attach, blending, engine, tell } from './node.js';
import { Sprite } from './sprites.js';

const { director } = services;
/** The engine's strokes have soft edges, which leave little of a line that is thinner. */
const THINNEST = 2;

/** Fills and outlines the path that has been drawn. @param {any} node @param {any} fill @param {number} [width] @param {any} [color] */
function finish(node, fill, width = node.__lineWidth, color = node.__drawColor) {
    const pen = node.__painter;
    if (fill) Object.assign(pen, { fillColor: fill }).fill();
    if (width > 0) Object.assign(pen, { lineWidth: Math.max(width, THINNEST), strokeColor: color ?? node.__drawColor }).stroke();
    else if (!fill) Object.assign(pen, { strokeColor: cc.color(0, 0, 0, 0) }).stroke();
}

/** @param {any} node @param {any[]} points */
function trace({ __painter: pen }, points) {
    points.forEach(({ x, y }, at) => (at ? pen.lineTo(x, y) : pen.moveTo(x, y)));
    return pen;
}

const DrawNode = (cc.DrawNode = define(Node, {
    ctor() {
        Node.prototype.ctor.call(this);
        this.__painter = Object.assign(attach(this, 'cc.Graphics'), { lineCap: creator.Graphics.LineCap.ROUND });
    },
    clear() { this.__painter.clear(); },
    drawDot({ x, y }, radius, color) {
        this.__painter.circle(x, y, radius);
        finish(this, color ?? this.__drawColor, 0);
    },
    drawDots(points, radius, color) { for (const point of points) this.drawDot(point, radius, color); },
    drawSegment(from, to, width, color) {
        trace(this, [from, to]);
        // The width that a segment is given is its radius.
        finish(this, null, 2 * (width || this.__lineWidth), color);
    },
    drawPoly(points, fill, width, color) {
        trace(this, points).close();
        finish(this, fill, width ?? undefined, color);
    },
    drawRect(from, to, ...look) { this.drawPoly([from, cc.p(to.x, from.y), to, cc.p(from.x, to.y)], ...look); },
    drawCircle(centre, radius, angle, sides, hasSpoke, width, color) {
        const corners = Array.from({ length: sides + 1 }, (_, side) => cc.pAdd(centre, cc.pMult(cc.pForAngle(angle + (2 * Math.PI * side) / sides), radius)));
        trace(this, hasSpoke ? [...corners, centre] : corners);
        finish(this, null, width, color);
    },
    drawQuadBezier(from, control, to, _sides, width, color) {
        trace(this, [from]).quadraticCurveTo(control.x, control.y, to.x, to.y);
        finish(this, null, width, color);
    },
    drawCubicBezier(from, first, second, to, _sides, width, color) {
        trace(this, [from]).bezierCurveTo(first.x, first.y, second.x, second.y, to.x, to.y);
        finish(this, null, width, color);
    },
    drawCardinalSpline(points, tension, _sides, width, color) {
        const pen = trace(this, points.slice(0, 1)), slope = (/** @type {number} */ at) => cc.pMult(cc.pSub(points[at + 1] ?? points[at], points[at - 1] ?? points[at]), (1 - tension) / 6);
        for (let at = 1; at < points.length; at++) {
            const first = cc.pAdd(points[at - 1], slope(at - 1)), second = cc.pSub(points[at], slope(at));
            pen.bezierCurveTo(first.x, first.y, second.x, second.y, points[at].x, points[at].y);
        }
        finish(this, null, width, color);
    },
    drawCatmullRom(points, ...rest) { this.drawCardinalSpline(points, 0.5, ...rest); },
    ...lacking('cc.DrawNode', 'setBlendFunc'),
}));
keep(DrawNode, { lineWidth: 1, drawColor: creator.Color.WHITE });

export const ClippingNode = (cc.ClippingNode = define(Node, {
    __threshold: 1,
    ctor(stencil) {
        Node.prototype.ctor.call(this);
        this.__painter = Object.assign(attach(this, 'Replica'), { clips: true });
        this.setStencil(stencil);
    },
    getStencil() { return this.__stencil ?? null; },
    setStencil(stencil) {
        if (this.__stencil?._running && !this.__stencil.parent) tell(this.__stencil, 'onExit');
        this.__painter.source = this.__stencil = stencil ?? null;
        if (stencil && this._running) tell(stencil, 'onEnter');
    },
    getAlphaThreshold() { return this.__threshold; },
    /** At 1 there is no test, and the stencil's whole shapes count. */
    setAlphaThreshold(threshold) { this.__painter.alphaThreshold = (this.__threshold = threshold) < 1 ? threshold + 1 / 512 : 0; },
}, 'stencil alphaThreshold'));
forward(ClippingNode, '__painter', 'inverted');

const MotionStreak = (cc.MotionStreak = define(Node, {
    ctor(fadeTime, least, stroke, color, texture) {
        Node.prototype.ctor.call(this);
        this.__painter = attach(this, 'cc.MotionStreak');
        if (texture) Object.assign(this.__painter, { fadeTime, minSeg: least < 0 ? stroke / 5 : least, stroke, color, texture: textureOf(texture) });
    },
    reset() { this.__painter.reset(); },
    tintWithColor(color) { this.__painter.color = color; },
    ...blending,
}));
forward(MotionStreak, '__painter', 'texture fastMode stroke minSeg');

cc.ParallaxNode = define(Node, {
    addChild(child, z, ratio, offset) {
        child.__parallax = { ratio, offset };
        Node.prototype.addChild.call(this, child, z);
        this.__shift();
    },
    onEnter() {
        Node.prototype.onEnter.call(this);
        director.on(Director.EVENT_BEFORE_DRAW, this.__shift, this);
    },
    onExit() {
        director.off(Director.EVENT_BEFORE_DRAW, this.__shift, this);
        Node.prototype.onExit.call(this);
    },
    __shift() {
        let at = cc.p();
        for (let node = this; node; node = node.parent) at = cc.pAdd(at, node);
        for (const child of this.children) child.setPosition(cc.pAdd(cc.pSub(cc.pCompMult(at, child.__parallax.ratio), at), child.__parallax.offset));
    },
});

const RenderTexture = (cc.RenderTexture = define(Node, {
    ctor(width, height) {
        Node.prototype.ctor.call(this);
        this.attr({ __texture: new creator.RenderTexture(), cascadeOpacity: true, cascadeColor: true });
        this.__texture.initWithSize(width, height);
        this.addChild((this.__sprite = new Sprite(new Frame(this.__texture))));
        this.__sprite.scaleY = -1;
    },
    begin() { RenderTexture.__open = this; },
    end() { RenderTexture.__open = null; },
    clear(r, g, b, a) { this.__draw(null, cc.color(r, g, b, a)); },
    beginWithClear(r, g, b, a) {
        this.clear(r, g, b, a);
        this.begin();
    },
    /** A camera and a replica of the node are in the scene for just this one drawing. */
    __draw(source, backgroundColor) {
        if (!director.getScene()) return unsupported('drawing into a cc.RenderTexture before any scene runs');
        const { width, height } = this.__texture, [eye, model] = [0, 1].map(() => new engineTypes['cc.Node'](''));
        const camera = Object.assign(attach(eye, 'cc.Camera'), { enabled: false, targetTexture: this.__texture, alignWithScreen: false, orthoSize: height / 2, clearFlags: backgroundColor ? 7 : 6 });
        if (backgroundColor) camera.backgroundColor = backgroundColor;
        eye.setPosition(width / 2, height / 2);
        attach(model, 'Replica').source = source;
        engine.addChild.call(director.getScene(), model);
        camera.render(model);
        model.removeFromParent();
        return [eye, model].forEach(node => node.destroy());
    },
    ...needless('setAutoDraw setKeepMatrix'),
    ...lacking('cc.RenderTexture', 'saveToFile newCCImage clearRect setVirtualViewport'),
}));
keep(RenderTexture, { sprite: null });
