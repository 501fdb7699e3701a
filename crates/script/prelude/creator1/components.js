// The built-in components' older defaults and methods.
import { addMembers, engineTypes } from '../binding/classes.js';
import { global } from '../host.js';

const { cc } = global;
const { prototype: node } = engineTypes['cc.Node'], { addComponent } = node;

node.addComponent = function (/** @type {unknown} */ type) {
    const component = addComponent.call(this, type);
    if (component instanceof cc.Widget) component.isAlignOnce = true;
    else if (component?.constructor === cc.Button) component.normalColor = cc.color(214, 214, 214);
    return component;
};

cc.Toggle._triggerEventInScript_check = true;

for (const side of ['Left', 'Top', 'Right', 'Bottom']) {
    addMembers(cc.Sprite.prototype, {
        [`getInset${side}`]() { return this.spriteFrame?.[`inset${side}`] ?? 0; },
        /** The inset is the sprite's own, so it takes a copy of its frame. @param {number} inset */
        [`setInset${side}`](inset) {
            const frame = this.spriteFrame;
            if (!frame) return;
            const { name, insetLeft, insetTop, insetRight, insetBottom } = frame;
            this.spriteFrame = Object.assign(frame.clone(), { name, insetLeft, insetTop, insetRight, insetBottom, [`inset${side}`]: inset });
        },
    });
}

addMembers(cc.Layout.prototype, {
    _updateLayout() { this.updateLayout(); },
    get padding() { return this.paddingLeft; },
    set padding(all) { this.paddingLeft = this.paddingRight = this.paddingTop = this.paddingBottom = all; },
});

for (const [name, property] of [['Bold', 'enableBold'], ['Italics', 'enableItalic'], ['Underline', 'enableUnderline']]) {
    cc.Label.prototype[`_enable${name}`] = function (/** @type {boolean} */ isOn) { this[property] = isOn; };
}

// It chooses how a browser decodes sounds, which changes nothing that a game can see.
cc.audioEngine.setMaxWebAudioSize = () => {};
