/** Adds a node that shows a picture from `assets/resources`, by its file's name less the extension. */
export function addSprite(parent: cc.Node, name: string, picture: string): cc.Node {
    const frame = cc.resources.get(picture, cc.SpriteFrame);
    if (!frame) throw new Error(`assets/resources has no picture called ${picture}`);
    const node = new cc.Node(name);
    node.addComponent(cc.Sprite).spriteFrame = frame;
    parent.addChild(node);
    return node;
}

/** Adds a line of text at a height. */
export function addLabel(parent: cc.Node, name: string, text: string, size: number, y: number): cc.Label {
    const node = new cc.Node(name);
    const label = node.addComponent(cc.Label);
    label.string = text;
    label.fontSize = label.lineHeight = size;
    label.enableBold = true;
    const outline = node.addComponent(cc.LabelOutline);
    outline.color = cc.color('#164a7e');
    outline.width = size / 14;
    node.y = y;
    parent.addChild(node);
    return label;
}
