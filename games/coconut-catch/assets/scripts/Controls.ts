const { ccclass } = cc._decorator;
const { KEY } = cc.macro;

const DIRECTIONS: Record<number, number> = { [KEY.left]: -1, [KEY.a]: -1, [KEY.right]: 1, [KEY.d]: 1 };

/** Reads the keyboard and touches, which a mouse makes too. Its node emits `press` when either goes down. */
@ccclass
export default class Controls extends cc.Component {
    /** Where the player last pointed, until a key takes over. */
    pointer: number | null = null;

    private held: number[] = [];

    /** -1, 0 or 1. The key that was pressed last wins. */
    get direction(): number {
        return this.held.length > 0 ? DIRECTIONS[this.held[this.held.length - 1]] : 0;
    }

    onLoad(): void {
        this.node.on(cc.Node.EventType.TOUCH_START, this.onTouchStart, this);
        this.node.on(cc.Node.EventType.TOUCH_MOVE, this.point, this);
        cc.systemEvent.on(cc.SystemEvent.EventType.KEY_DOWN, this.onKeyDown, this);
        cc.systemEvent.on(cc.SystemEvent.EventType.KEY_UP, this.onKeyUp, this);
    }

    onDestroy(): void {
        cc.systemEvent.targetOff(this);
    }

    private onTouchStart(touch: cc.Event.EventTouch): void {
        this.point(touch);
        this.node.emit('press');
    }

    private point(touch: cc.Event.EventTouch): void {
        this.pointer = this.node.convertToNodeSpaceAR(touch.getLocation()).x;
    }

    private onKeyDown({ keyCode }: cc.Event.EventKeyboard): void {
        // A key that is held down repeats.
        if (this.held.indexOf(keyCode) >= 0) return;
        if (keyCode in DIRECTIONS) {
            this.held.push(keyCode);
            this.pointer = null;
        }
        if (keyCode in DIRECTIONS || keyCode === KEY.space || keyCode === KEY.enter) this.node.emit('press');
    }

    private onKeyUp({ keyCode }: cc.Event.EventKeyboard): void {
        this.held = this.held.filter(code => code !== keyCode);
    }
}
