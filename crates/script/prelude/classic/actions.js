// The action classes with their `create` forms, and the actions that only this dialect has.
import { ActionInstant, ActionInterval, defineAction, planOf } from '../actions/action.js';
import { actionApi } from '../actions/catalog.js';
import { curveOf, easeFactories } from '../actions/easing.js';
import { absent, capital, cc, creatable, extend } from './class.js';

/** @typedef {import('./class.js').Method} Method */

Object.assign(cc, actionApi, easeFactories);

/** @param {string} name @param {Function} base @param {Method} ctor @param {import('./class.js').Functions} members */
function add(name, base, ctor, members) {
    const Type = (cc[name] = defineAction(`classic.${name}`, ctor, base, members));
    cc[name[0].toLowerCase() + name.slice(1)] = creatable(Type).create;
}

/** An action that calls a method of its node, which a game may have replaced. @param {string} name @param {string} method */
const addCall = (name, method) => add(name, ActionInstant, function (given) { this._given = given; }, { _plan(target) { return ['call', () => target[method](this._given)]; } });
addCall('RemoveSelf', 'removeFromParent');
addCall('FlipX', 'setFlippedX');
addCall('FlipY', 'setFlippedY');
for (const name of ['FlipX', 'FlipY']) cc[name].prototype.reverse = function () { return new cc[name](!this._given); };

add('Animate', ActionInterval, function (animation) { this.setAnimation(animation); }, {
    getAnimation() { return this._animation; },
    setAnimation(animation) { Object.assign(this, { _animation: animation, _duration: animation ? animation.getDuration() * animation.getLoops() : 0 }); },
    _plan(target) {
        const animation = this._animation, list = animation.getFrames(), all = animation.getTotalDelayUnits(), frames = [], starts = [];
        for (let i = 0, units = 0; i < list.length; units += list[i++].getDelayUnits()) {
            frames.push(list[i].getSpriteFrame());
            starts.push(units / all);
        }
        return ['steps', this._duration, target?.__painter, 'spriteFrame', frames, starts, animation.getLoops(), animation.getRestoreOriginalFrame()];
    },
    reverse() {
        const animation = this._animation.clone();
        animation.getFrames().reverse();
        return new cc.Animate(animation);
    },
});

/** An action that takes a number of its target's from one value to another. @param {string} name @param {Method} read Gives the start, the end, and what sets the number. */
const addChange = (name, read) => add(name, ActionInterval, function (seconds, ...given) { Object.assign(this, { _duration: seconds, _given: given }); }, {
    startWithTarget(target) { this._change = read((this.target = target), ...this._given); },
    update(t) {
        const [from, to, set] = this._change;
        set(from + (to - from) * this._computeEaseTime(t));
    },
});
addChange('ProgressFromTo', (timer, from, to) => [from, to, (/** @type {number} */ now) => timer.setPercentage(now)]);
addChange('ProgressTo', (timer, to) => [timer.getPercentage(), to, (/** @type {number} */ now) => timer.setPercentage(now)]);
addChange('ActionTween', (target, key, from, to) => [from, to, (/** @type {number} */ now) => target.updateTweenAction(now, key)]);

for (const name of Object.keys(easeFactories)) {
    cc[capital(name)] = defineAction(capital(name), /** @type {Method} */ (function (action, ...args) {
        Object.assign(this, { _inner: action, _curve: curveOf(easeFactories[name](...args)) });
    }), ActionInterval, /** @type {import('./class.js').Functions} */ ({
        _plan(target) { return ['ease', planOf(this._inner, target), this._curve]; },
        getInnerAction() { return this._inner; },
    }));
}

for (const Type of Object.values(cc).filter(member => member === cc.Action || member?.prototype instanceof cc.Action)) {
    Object.assign(creatable(Type), { extend });
    Type.prototype.ctor = function (/** @type {unknown[]} */ ...args) { Type.apply(this, args); };
}
cc.Action.prototype.copy = function () { return this.clone(); };

// Actions that warp a grid only take their time.
const GRIDS = 'Waves Waves3D Ripple3D Shaky3D Liquid Twirl Lens3D PageTurn3D FlipX3D FlipY3D ShakyTiles3D ShatteredTiles3D ShuffleTiles TurnOffTiles SplitRows SplitCols OrbitCamera';
absent(cc, 'cc', GRIDS, cc.DelayTime);
absent(cc, 'cc', GRIDS.replace(/\b[A-Z]/g, letter => letter.toLowerCase()), cc.delayTime);
