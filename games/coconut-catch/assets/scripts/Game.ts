import Crab from './Crab';
import Drop, { Kind } from './Drop';
import Effects from './Effects';
import Screens from './Screens';
import Spawner from './Spawner';
import Stage from './Stage';

const { ccclass, property } = cc._decorator;
const { clampf, lerp } = cc.misc;

const LIVES = 3;
const BEST_KEY = 'coconut-catch.best';
/** The basket's mouth: its height above the sand, and half its width with some grace. */
const BASKET = { height: 128, reach: 70 };
/** An urchin has to come closer than a coconut does. */
const URCHIN_REACH = 54;
/** The game is at its hardest after this long. */
const RAMP_SECONDS = 70;

const CREAM = cc.color(255, 246, 220), GOLD = cc.color(255, 216, 74), PINK = cc.color(255, 130, 150);

/** The rules: catch the coconuts, keep clear of the urchins. A golden coconut is worth five and mends a heart. */
@ccclass
export default class Game extends cc.Component {
    @property(Stage) stage: Stage = null!;
    @property(Crab) crab: Crab = null!;
    @property(Screens) screens: Screens = null!;
    @property(Effects) effects: Effects = null!;
    @property(cc.Node) dropLayer: cc.Node = null!;
    @property(cc.Prefab) dropPrefab: cc.Prefab = null!;
    @property(cc.AudioClip) startSound: cc.AudioClip = null!;
    @property(cc.AudioClip) catchSound: cc.AudioClip = null!;
    @property(cc.AudioClip) goldSound: cc.AudioClip = null!;
    @property(cc.AudioClip) thudSound: cc.AudioClip = null!;
    @property(cc.AudioClip) ouchSound: cc.AudioClip = null!;
    @property(cc.AudioClip) overSound: cc.AudioClip = null!;

    state: 'title' | 'playing' | 'ending' | 'over' = 'title';
    score = 0;
    lives = LIVES;
    drops: Drop[] = [];

    private best = 0;
    private spawner: Spawner = null!;
    private elapsed = 0;
    private untilNextDrop = 0;
    private dropped = 0;
    private lastNutX = 0;

    onLoad(): void {
        this.spawner = new Spawner(this.dropPrefab, this.dropLayer);
        this.best = Number(cc.sys.localStorage.getItem(BEST_KEY)) || 0;
        this.screens.setBest(this.best);
        this.screens.showTitle();
        this.node.on('press', this.begin, this);
    }

    update(dt: number): void {
        if (this.state !== 'playing') return;
        // A slow frame must not drop everything at once.
        const step = Math.min(dt, 0.05);
        this.elapsed += step;
        this.untilNextDrop -= step;
        if (this.untilNextDrop <= 0) this.addDrop();
        this.drops.slice().forEach(drop => this.advance(drop, step));
        if (this.lives <= 0) this.end();
    }

    private begin(): void {
        if (this.state !== 'title' && this.state !== 'over') return;
        this.state = 'playing';
        this.score = this.elapsed = this.dropped = 0;
        this.lives = LIVES;
        this.untilNextDrop = 0.3;
        this.lastNutX = this.crab.node.x;
        this.screens.showPlay();
        this.screens.setScore(0);
        this.screens.setLives(LIVES);
        cc.audioEngine.playEffect(this.startSound, false);
    }

    private addDrop(): void {
        const difficulty = Math.min(1, this.elapsed / RAMP_SECONDS);
        const { reach } = this.stage;
        this.dropped++;
        const isUrchin = this.dropped > 3 && Math.random() < lerp(0.22, 0.38, difficulty);
        const kind = this.dropped % 12 === 0 ? Kind.Golden : isUrchin ? Kind.Urchin : Kind.Coconut;
        const interval = lerp(0.95, 0.36, difficulty);

        // Each nut is near enough to the last one for the crab to get there.
        const spread = 560 * interval, from = clampf(this.lastNutX, -reach, reach);
        const x = lerp(Math.max(-reach, from - spread), Math.min(reach, from + spread), Math.random());
        if (kind !== Kind.Urchin) this.lastNutX = x;

        const drop = this.spawner.take().getComponent(Drop);
        drop.hang(kind, x, this.node.height - this.dropLayer.y - 56, lerp(2.3, 1.25, difficulty));
        this.drops.push(drop);
        this.untilNextDrop = interval;
    }

    private advance(drop: Drop, dt: number): void {
        const before = drop.height;
        drop.advance(dt);
        const atBasket = before > BASKET.height - 30 && drop.height <= BASKET.height;
        const reach = drop.kind === Kind.Urchin ? URCHIN_REACH : BASKET.reach;
        if (atBasket && Math.abs(drop.node.x - this.crab.node.x) < reach) this.onCaught(drop);
        else if (drop.height < 20) this.onLanded(drop);
    }

    private onCaught(drop: Drop): void {
        if (drop.kind === Kind.Urchin) {
            this.announce(drop, PINK, 'OUCH!', this.ouchSound);
            this.crab.wince();
            this.changeLives(-1);
        } else if (drop.kind === Kind.Golden) {
            this.announce(drop, GOLD, '+5', this.goldSound);
            this.addScore(5);
            this.changeLives(1);
        } else {
            this.announce(drop, CREAM, '+1', this.catchSound);
            this.addScore(1);
        }
        this.crab.squash();
        this.remove(drop);
    }

    private onLanded(drop: Drop): void {
        if (drop.kind === Kind.Coconut) {
            this.announce(drop, PINK, 'MISS', this.thudSound);
            this.changeLives(-1);
        } else {
            this.effects.burst(drop.node.x, drop.height, CREAM, '');
        }
        this.remove(drop);
    }

    private announce(drop: Drop, color: cc.Color, text: string, sound: cc.AudioClip): void {
        this.effects.burst(drop.node.x, drop.height, color, text);
        cc.audioEngine.playEffect(sound, false);
    }

    private remove(drop: Drop): void {
        this.drops.splice(this.drops.indexOf(drop), 1);
        this.spawner.giveBack(drop.node);
    }

    private addScore(points: number): void {
        this.score += points;
        this.screens.setScore(this.score);
    }

    private changeLives(change: number): void {
        this.lives = clampf(this.lives + change, 0, LIVES);
        this.screens.setLives(this.lives);
        if (change < 0) this.stage.shake();
    }

    private end(): void {
        this.drops.slice().forEach(drop => this.remove(drop));
        const isBest = this.score > this.best;
        if (isBest) {
            this.best = this.score;
            cc.sys.localStorage.setItem(BEST_KEY, String(this.best));
            this.screens.setBest(this.best);
        }
        this.screens.showGameOver(this.score, isBest);
        cc.audioEngine.playEffect(this.overSound, false);
        // A player who is still steering should not restart by accident.
        this.state = 'ending';
        this.scheduleOnce(() => (this.state = 'over'), 0.8);
    }
}
