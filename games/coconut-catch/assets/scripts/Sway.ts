const { ccclass, property } = cc._decorator;

/** Swings a node to and fro for ever, by the amounts given. */
@ccclass
export default class Sway extends cc.Component {
    @property angle = 0;
    @property x = 0;
    @property y = 0;
    @property opacity = 0;
    @property seconds = 2;

    start(): void {
        const swing = (sign: number) => ({ angle: sign * this.angle, x: sign * this.x, y: sign * this.y, opacity: sign * this.opacity });
        const smooth = { easing: 'sineInOut' };
        cc.tween(this.node).by(this.seconds, swing(1), smooth).by(this.seconds, swing(-1), smooth).union().repeatForever().start();
    }
}
