// Uses of the declarations. Each line under `@ts-expect-error` must be an error, and no other may be.
const { ccclass, property } = cc._decorator;

@ccclass('Hero')
export class Hero extends cc.Component {
    @property speed = 1;
    @property(cc.Prefab) shot!: cc.Prefab;
    @property({ type: [cc.Node] }) targets: cc.Node[] = [];

    onLoad(): void {
        const sprite = this.getComponent(cc.Sprite), frame: cc.SpriteFrame = sprite.spriteFrame;
        sprite.spriteFrame = frame.getRect().width > 0 ? frame : null;
        sprite.sizeMode = cc.Sprite.SizeMode.CUSTOM;
        this.node.position = cc.v2(1, 2).add(this.node.position);
        this.node.on(cc.Node.EventType.TOUCH_END, event => this.node.setPosition(event.getLocation()));
        cc.instantiate(this.shot).parent = cc.director.getScene();
        cc.resources.load('hero', cc.SpriteFrame, (_error, loaded) => loaded.getTexture());
        cc.tween(this.node).to(1, { x: 5, position: cc.v2() }, { easing: 'sineIn' }).start();
        this.getComponent(sp.Skeleton).setAnimation(0, 'walk', true).timeScale = 2;
        this.getComponent(dragonBones.ArmatureDisplay).playAnimation('walk').stop();
        this.getComponent(cc.Graphics).moveTo(cc.Quat.IDENTITY.clone().w, 0);

        // @ts-expect-error: a number is wanted.
        this.node.x = 'a';
        // @ts-expect-error: it is misspelt.
        this.node.opactiy = 0;
        // @ts-expect-error: it cannot be written.
        this.node.childrenCount = 0;
        // @ts-expect-error: a texture is no sprite frame.
        sprite.spriteFrame = frame.getTexture();
        // @ts-expect-error: it is another enum.
        sprite.type = cc.Sprite.SizeMode.RAW;
        // @ts-expect-error: a label has no sprite frame.
        this.getComponent(cc.Label).spriteFrame = frame;
        // @ts-expect-error: a touch has no key.
        this.node.on('touchstart', event => event.keyCode);
        // @ts-expect-error: a node has no such property.
        cc.tween(this.node).to(1, { alpha: 0 });
        // @ts-expect-error: an argument is missing.
        this.getComponent(cc.Graphics).lineTo(1);
        // @ts-expect-error: a path is no clip.
        cc.audioEngine.playEffect('chime');
    }
}

export async function play(t: PlayTest): Promise<void> {
    await t.tap(cc.find('Canvas'));
    // @ts-expect-error: a key goes down or up.
    t.key('press', cc.macro.KEY.a);
}
