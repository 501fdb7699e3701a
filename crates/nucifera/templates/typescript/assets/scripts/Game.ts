import Fish from './Fish';
import { addLabel, addSprite } from './nodes';

const { ccclass } = cc._decorator;

/** Builds the sea and keeps the score. `Main.fire` puts it on the canvas, whose origin is the window's centre. */
@ccclass
export default class Game extends cc.Component {
    score = 0;

    private fish!: cc.Node;
    private pearl!: cc.Node;
    private scoreLabel!: cc.Label;

    onLoad(): void {
        // There is nothing to update until the assets are here.
        this.enabled = false;
        cc.resources.loadDir('', error => {
            if (error) throw error;
            if (!this.isValid) return;
            this.build();
            this.enabled = true;
        });
    }

    update(): void {
        if (this.touches(this.pearl)) this.collect();
    }

    private build(): void {
        addSprite(this.node, 'Sea', 'sea');
        this.pearl = addSprite(this.node, 'Pearl', 'pearl');
        this.pearl.setPosition(240, 0);
        cc.tween(this.pearl).to(0.5, { scale: 1.2 }).to(0.5, { scale: 1 }).union().repeatForever().start();
        this.fish = addSprite(this.node, 'Fish', 'fish');
        this.fish.addComponent(Fish);
        this.scoreLabel = addLabel(this.node, 'Score', '0', 64, 260);
        addLabel(this.node, 'Hint', 'Collect the pearls. Use the arrow keys, or tap.', 24, -290);
    }

    private touches(node: cc.Node): boolean {
        return cc.Vec2.distance(this.fish.position, node.position) < 55;
    }

    private collect(): void {
        this.setScore(this.score + 1);
        cc.audioEngine.playEffect(cc.resources.get('chime', cc.AudioClip), false);
        // The next pearl is on the other side of the sea.
        const side = this.fish.x > 0 ? -1 : 1;
        this.pearl.setPosition(side * cc.math.randomRange(100, 400), cc.math.randomRange(-200, 200));
    }

    private setScore(score: number): void {
        this.score = score;
        this.scoreLabel.string = `${score}`;
        cc.tween(this.scoreLabel.node).set({ scale: 1.5 }).to(0.3, { scale: 1 }, { easing: 'backOut' }).start();
    }
}
