const { ccclass } = cc._decorator;
const { KEY } = cc.macro;

const ARROWS: Record<number, cc.Vec2> = {
    [KEY.left]: cc.v2(-1, 0),
    [KEY.right]: cc.v2(1, 0),
    [KEY.up]: cc.v2(0, 1),
    [KEY.down]: cc.v2(0, -1),
};

/** Swims where the arrow keys point, or to the last touch or click. */
@ccclass
export default class Fish extends cc.Component {
    /** In units a second. */
    speed = 360;

    private held = new Set<number>();
    private goal: cc.Vec2 | null = null;

    onLoad(): void {
        this.node.parent.on('touchstart', this.aim, this);
        this.node.parent.on('touchmove', this.aim, this);
        cc.systemEvent.on('keydown', event => this.held.add(event.keyCode), this);
        cc.systemEvent.on('keyup', event => this.held.delete(event.keyCode), this);
    }

    update(dt: number): void {
        const here = cc.v2(this.node.position);
        const arrows = cc.v2();
        this.held.forEach(key => arrows.addSelf(ARROWS[key] ?? cc.Vec2.ZERO));
        if (arrows.len() > 0) this.goal = null;

        const way = this.goal ? this.goal.sub(here) : arrows.mul(this.speed);
        const step = way.normalize().mul(Math.min(way.len(), this.speed * dt));
        this.node.setPosition(here.add(step).clampf(cc.v2(-430, -280), cc.v2(430, 280)));
        if (Math.abs(step.x) > 0.1) this.node.scaleX = Math.sign(step.x);
    }

    private aim(touch: cc.Event.EventTouch): void {
        this.goal = this.node.parent.convertToNodeSpaceAR(touch.getLocation());
    }
}
