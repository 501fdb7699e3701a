const { ccclass, property } = cc._decorator;

export enum Kind {
    Coconut,
    Golden,
    Urchin,
}

/** How long a drop hangs in the leaves, as a warning. */
const HANG_SECONDS = 0.45;

/** Something that falls. Its node stays on the sand, with the shadow, and only the picture comes down. */
@ccclass
export default class Drop extends cc.Component {
    @property(cc.Sprite) picture: cc.Sprite = null!;
    @property(cc.Node) shadow: cc.Node = null!;
    /** One for each kind. */
    @property([cc.SpriteFrame]) frames: cc.SpriteFrame[] = [];

    kind = Kind.Coconut;

    private top = 0;
    private seconds = 1;
    private age = 0;

    /** The height above the sand. */
    get height(): number {
        return this.picture.node.y;
    }

    hang(kind: Kind, x: number, top: number, fallSeconds: number): void {
        this.kind = kind;
        this.top = top;
        this.seconds = fallSeconds;
        this.age = -HANG_SECONDS;
        this.node.x = x;
        this.picture.spriteFrame = this.frames[kind];
        this.advance(0);
    }

    advance(dt: number): void {
        this.age += dt;
        const fallen = Math.max(0, this.age) / this.seconds;
        const { node } = this.picture;
        node.y = this.top * (1 - 0.35 * fallen - 0.65 * fallen * fallen);
        // The pictures have two pixels to a unit.
        node.scale = 0.5 * Math.min(1, (this.age + HANG_SECONDS) * 6);
        node.angle = this.age < 0 || this.kind === Kind.Urchin ? 14 * Math.sin(this.age * 18) : fallen * 260;
        this.shadow.scale = 0.3 + 0.6 * fallen;
        this.shadow.opacity = 20 + 80 * fallen;
    }
}
