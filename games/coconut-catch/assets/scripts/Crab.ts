import Controls from './Controls';
import Stage from './Stage';

const { ccclass, property } = cc._decorator;
const { clampf } = cc.misc;

const TOP_SPEED = 680;
/** How quickly the crab reaches the speed it wants, per second. */
const GRIP = 22;

@ccclass
export default class Crab extends cc.Component {
    @property(Stage) stage: Stage = null!;
    @property(Controls) controls: Controls = null!;
    @property(cc.Node) body: cc.Node = null!;
    @property(cc.Node) pupils: cc.Node = null!;
    @property([cc.Node]) legs: cc.Node[] = [];

    private speed = 0;
    private clock = 0;

    update(dt: number): void {
        const { pointer, direction } = this.controls;
        const wanted = pointer === null ? direction * TOP_SPEED : clampf((pointer - this.node.x) * 10, -TOP_SPEED, TOP_SPEED);
        this.speed += (wanted - this.speed) * Math.min(1, GRIP * dt);
        this.node.x = clampf(this.node.x + this.speed * dt, -this.stage.reach, this.stage.reach);

        const pace = this.speed / TOP_SPEED;
        this.clock += dt;
        this.body.angle = -7 * pace;
        this.body.y = 1.5 * Math.sin(this.clock * 4);
        this.pupils.x = 4 * pace;
        this.legs.forEach((leg, i) => (leg.angle = 16 * pace * Math.sin(this.clock * 32 + i * 2)));
    }

    squash(): void {
        cc.tween(this.body).to(0.06, { scaleX: 1.16, scaleY: 0.8 }).to(0.3, { scaleX: 1, scaleY: 1 }, { easing: 'backOut' }).start();
    }

    wince(): void {
        cc.tween(this.body).to(0.07, { opacity: 70 }).to(0.07, { opacity: 255 }).union().repeat(4).start();
    }
}
