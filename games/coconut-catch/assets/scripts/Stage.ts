const { ccclass } = cc._decorator;

const NARROWEST = 600;
const WIDEST = 2400;
const WIDEST_FIELD = 1200;

/** Covers the canvas, whatever its shape, with the origin at the bottom centre. A narrow window shows more sky. */
@ccclass
export default class Stage extends cc.Component {
    /** How far from the centre things fall and the crab walks. */
    get reach(): number {
        return Math.min(this.node.width - 150, WIDEST_FIELD) / 2;
    }

    onLoad(): void {
        this.node.parent.on(cc.Node.EventType.SIZE_CHANGED, this.fit, this);
        this.fit();
    }

    shake(): void {
        cc.tween(this.node).to(0.04, { x: -7 }).to(0.07, { x: 6 }).to(0.06, { x: -3 }).to(0.05, { x: 0 }).start();
    }

    private fit(): void {
        const { width, height } = this.node.parent;
        const scale = width / cc.misc.clampf(width, NARROWEST, WIDEST);
        this.node.scale = scale;
        this.node.setContentSize(width / scale, height / scale);
        this.node.y = -height / 2;
    }
}
