const { ccclass, property } = cc._decorator;

/** The title, the score and hearts, and the game-over screen. */
@ccclass
export default class Screens extends cc.Component {
    @property(cc.Node) title: cc.Node = null!;
    @property(cc.Node) hud: cc.Node = null!;
    @property(cc.Node) gameOver: cc.Node = null!;
    @property(cc.Label) score: cc.Label = null!;
    @property(cc.Label) best: cc.Label = null!;
    @property(cc.Label) result: cc.Label = null!;
    @property([cc.Node]) hearts: cc.Node[] = [];

    showTitle(): void {
        this.show(this.title);
    }

    showPlay(): void {
        this.show(null);
    }

    showGameOver(score: number, isBest: boolean): void {
        this.result.string = isBest ? `NEW BEST ${score}!` : `SCORE ${score}`;
        this.show(this.gameOver);
    }

    setScore(score: number): void {
        this.score.string = String(score);
        cc.tween(this.score.node).set({ scale: 1.3 }).to(0.2, { scale: 1 }).start();
    }

    setBest(best: number): void {
        this.best.string = best > 0 ? `BEST ${best}` : '';
    }

    setLives(lives: number): void {
        this.hearts.forEach((heart, i) => {
            cc.tween(heart).to(0.25, i < lives ? { scale: 1, opacity: 255 } : { scale: 0.7, opacity: 80 }).start();
        });
    }

    private show(card: cc.Node | null): void {
        this.title.active = card === this.title;
        this.gameOver.active = card === this.gameOver;
        this.hud.active = card !== this.title;
        if (card) cc.tween(card).set({ scale: 0.6 }).to(0.4, { scale: 1 }, { easing: 'backOut' }).start();
    }
}
