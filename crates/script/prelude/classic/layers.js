// Scenes and layers: nodes the size of the screen, which are placed by their corner.
import { cc, define } from './class.js';
import { Node, attach, blending } from './node.js';

/** @type {import('./class.js').Method} */
function fillScreen() {
    this.ignoreAnchor = true;
    Node.prototype.setContentSize.call(this, cc.winSize);
}

export const Scene = (cc.Scene = define(Node, { ctor: fillScreen }));
export const Layer = (cc.Layer = define(Node, { ctor: fillScreen, isBaked: () => false }));

/** @type {import('./class.js').Method} */
function paint(color = cc.color(0, 0, 0), width, height) {
    this.__painter ??= attach(this, 'Fill');
    this.color = cc.color(color.r, color.g, color.b);
    this.opacity = color.a ?? 255;
    this.setContentSize(width ?? cc.winSize.width, height ?? cc.winSize.height);
    return true;
}

export const LayerColor = (cc.LayerColor = define(Layer, {
    ctor(color, width, height) {
        this.ignoreAnchor = true;
        paint.call(this, color, width, height);
    },
    init: paint,
    changeWidth(width) { this.width = width; },
    changeHeight(height) { this.height = height; },
    changeWidthAndHeight(width, height) { this.setContentSize(width, height); },
    ...blending,
}));

const LayerGradient = (cc.LayerGradient = define(LayerColor, {
    ctor(...args) {
        LayerColor.prototype.ctor.call(this, cc.color.WHITE);
        LayerGradient.prototype.init.apply(this, args);
    },
    init(startColor = cc.color.BLACK, endColor = cc.color.BLACK, direction = cc.p(0, -1)) { return !!Object.assign(this.__painter, { startColor, endColor, direction }); },
    getVector() { return this.__painter.direction; },
    setVector(direction) { this.__painter.direction = direction; },
    ...Object.assign({}, ...['Start', 'End'].map(end => {
        const field = `${end.toLowerCase()}Color`;
        /** @type {import('./class.js').Functions} */
        const methods = {
            [`get${end}Color`]() { return this.__painter[field]; },
            [`set${end}Color`]({ r, g, b }) { this.__painter[field] = cc.color(r, g, b, this.__painter[field].a); },
            [`get${end}Opacity`]() { return this.__painter[field].a; },
            [`set${end}Opacity`](opacity) { this.__painter[field] = this.__painter[field].setA(opacity); },
        };
        return methods;
    })),
}, 'startColor endColor startOpacity endOpacity vector'));

cc.LayerMultiplex = define(Layer, {
    ctor(...layers) {
        fillScreen.call(this);
        this.__layers = layers.flat().filter(Boolean);
        if (this.__layers.length) this.addChild((this.__shown = this.__layers[0]));
    },
    addLayer(layer) { this.__layers.push(layer); },
    switchTo(index) {
        this.removeChild(this.__shown);
        this.addChild((this.__shown = this.__layers[index]));
    },
    switchToAndReleaseMe(index) { this.switchTo(index); },
});
