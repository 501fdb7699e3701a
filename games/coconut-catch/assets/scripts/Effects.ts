import Spawner from './Spawner';

const { ccclass, property } = cc._decorator;

const SPARKS = 9;

/** Bursts of sparks, and words that float away. */
@ccclass
export default class Effects extends cc.Component {
    @property(cc.Prefab) sparkPrefab: cc.Prefab = null!;
    @property(cc.Prefab) wordPrefab: cc.Prefab = null!;

    private sparks: Spawner = null!;
    private words: Spawner = null!;

    onLoad(): void {
        this.sparks = new Spawner(this.sparkPrefab, this.node);
        this.words = new Spawner(this.wordPrefab, this.node);
    }

    burst(x: number, y: number, color: cc.Color, text: string): void {
        for (let i = 0; i < SPARKS; i++) {
            const angle = Math.PI * (i + Math.random()) / SPARKS, distance = 60 + 50 * Math.random();
            const spark = this.sparks.take();
            cc.tween(spark)
                .set({ x, y, color, scale: 1.2, angle: 0 })
                .to(0.55, { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle), scale: 0.3, angle: 90 }, { easing: 'quadOut' })
                .call(() => this.sparks.giveBack(spark))
                .start();
        }
        const word = this.words.take();
        word.getComponent(cc.Label).string = text;
        cc.tween(word)
            .set({ x, y: y + 20, color, scale: 0.3, opacity: 255 })
            .to(0.25, { y: y + 64, scale: 1 }, { easing: 'backOut' })
            .to(0.45, { y: y + 96, opacity: 0 }, { easing: 'quadIn' })
            .call(() => this.words.giveBack(word))
            .start();
    }
}
