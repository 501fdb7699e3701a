const { ccclass, property } = cc._decorator;

/** Carries a node to the right across its parent, and round again. */
@ccclass
export default class Drift extends cc.Component {
    @property speed = 8;

    update(dt: number): void {
        const edge = (this.node.parent.width + this.node.width) / 2;
        this.node.x = this.node.x > edge ? -edge : this.node.x + this.speed * dt;
    }
}
