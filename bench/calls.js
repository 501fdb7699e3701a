// The cost of single calls, from each family of the script API, as one play test. CALLS narrows them by a pattern.
// Prints one JSON line for each: nanoseconds a call, at best, over rounds through 500 nodes with a frame between them.

// In each, `n` is a node with a sprite and a script, `o` another, `i` a number that changes, and the rest is `shared`.
const calls = {
    transform: [
        'n.x', 'n.x = i', 'n.position', 'n.getPosition()', 'n.getPosition(v)', 'n.position = v', 'n.setPosition(i, 1)',
        'n.setPosition(v)', 'n.angle = i', 'n.rotation = i', 'n.scale', 'n.scale = i', 'n.setScale(i, 2)', 'n.width', 'n.width = i',
        'n.getContentSize()', 'n.setContentSize(i, 4)', 'n.anchorX', 'n.opacity = i & 255', 'n.color', 'n.color = colors[i & 3]',
    ],
    space: [
        'n.convertToWorldSpaceAR(v)', 'n.convertToNodeSpaceAR(v)', 'n.getBoundingBox()', 'n.getBoundingBoxToWorld()',
    ],
    tree: [
        'n.parent', 'n.name', 'n.active', 'n.activeInHierarchy', 'n.isValid', 'cc.isValid(n)', 'n.children.length', 'n.childrenCount',
        'n.group', 'n.zIndex', 'n.zIndex = i & 7', 'n.getSiblingIndex()', 'n.setSiblingIndex(i & 127)', 'n.active = !n.active',
        'small.getChildByName("b")', 'cc.find("small/b")', 'n.parent = n.parent === root ? other : root',
    ],
    making: [
        'new cc.Node().destroy()', 'withSprite().destroy()', 'withScript().destroy()', 'cc.instantiate(n).destroy()',
        '(pool.put(n), pool.get().parent = root)',
    ],
    components: [
        'n.getComponent(cc.Sprite)', 'n.getComponent(Script)', 'n.getComponent("Script")', 'small.getComponentInChildren(cc.Sprite)',
        'n.sprite.enabled', 'n.script.enabled = !n.script.enabled', 'n.sprite.spriteFrame', 'n.sprite.spriteFrame = frames[i & 1]',
        'n.sprite.fillRange = i / 1e9', 'label.string', 'label.string = "" + i', 'bar.progress = (i & 255) / 255',
    ],
    events: [
        'n.emit("heard", i)', 'n.emit("unheard", i)', '(n.on("other", nothing, o), n.off("other", nothing, o))', 'target.emit("heard", i)',
        'n.dispatchEvent(new cc.Event.EventCustom("heard", true))', 'cc.director.emit("unheard", i)',
    ],
    actions: [
        'cc.moveBy(1, i, 1)', '(n.runAction(cc.moveBy(1, i, 1)), n.stopAllActions())',
        '(n.runAction(cc.sequence(cc.fadeTo(1, 9), cc.delayTime(1), cc.callFunc(nothing))), n.stopAllActions())',
        'cc.tween(n).to(1, { x: i, opacity: 9 }, { easing: "quadOut" }).call(nothing).start().stop()',
        'n.stopAllActions()', '(n.script.scheduleOnce(nothing, 1), n.script.unschedule(nothing))',
    ],
    math: [
        'cc.v2(i, 1)', 'v.add(v).mul(2).mag()', 'v.normalize()', 'v.lerp(v, 0.5)', 'cc.v3(i, 1, 0).sub(v)', 'box.intersects(box)',
        'box.contains(v)', 'cc.color(i & 255, 0, 0)', 'cc.Color.RED', 'cc.misc.clampf(i, 0, 9)', 'cc.Intersection.rectRect(box, box)',
        'cc.Intersection.pointInPolygon(v, polygon)',
    ],
    services: [
        'cc.winSize.width', 'cc.director.getScene()', 'cc.director.getDeltaTime()', 'cc.sys.localStorage.getItem("a")',
        '(i & 63 || pen.clear(), pen.moveTo(0, 0), pen.lineTo(i & 63, 9), pen.stroke())', 'new Plain()',
    ],
};

const NODES = 500;
const [LEAST_ROUNDS, MOST_ROUNDS, MILLISECONDS] = [6, 40, 60];

const Script = cc.Class({ name: 'Script', extends: cc.Component, properties: { speed: 1, aim: cc.Node }, update() {} });

function share(scene) {
    const child = (parent, name) => Object.assign(new cc.Node(name), { parent });
    const frames = [0, 1].map(() => {
        const texture = new cc.Texture2D();
        texture.initWithData(new Uint8Array(64), cc.Texture2D.PixelFormat.RGBA8888, 4, 4);
        return new cc.SpriteFrame(texture);
    });
    const [small, root, other] = ['small', 'root', 'other'].map((name) => child(scene, name));
    ['a', 'b'].forEach((name) => child(small, name).addComponent(cc.Sprite));
    const [nothing, target] = [() => {}, new cc.EventTarget()];
    target.on('heard', nothing);
    const withSprite = () => Object.assign(child(root).addComponent(cc.Sprite), { spriteFrame: frames[0] }).node;
    const nodes = Array.from({ length: NODES }, () => {
        const node = withSprite();
        node.on('heard', nothing);
        return Object.assign(node, { sprite: node.getComponent(cc.Sprite), script: node.addComponent(Script) });
    });
    const bar = child(other).addComponent(cc.ProgressBar);
    bar.barSprite = child(bar.node).addComponent(cc.Sprite);
    return {
        nodes, root, other, small, frames, nothing, target, bar, withSprite, Script,
        withScript: () => child(root).addComponent(Script).node,
        Plain: cc.Class({ properties: { a: 1, b: [] }, ctor() { this.c = 3; } }),
        v: cc.v2(3, 4),
        box: cc.rect(0, 0, 9, 9),
        polygon: [cc.v2(0, 0), cc.v2(9, 0), cc.v2(9, 9), cc.v2(0, 9)],
        colors: [cc.Color.RED, cc.Color.GREEN, cc.Color.BLUE, cc.Color.WHITE],
        pool: new cc.NodePool(),
        label: child(other).addComponent(cc.Label),
        pen: child(other).addComponent(cc.Graphics),
    };
}

module.exports = async function (t) {
    const scene = cc.director.getScene();
    for (const [family, list] of Object.entries(calls)) {
        for (const call of list.filter((text) => new RegExp(t.env.CALLS ?? '').test(`${family} ${text}`))) {
            const shared = share(scene);
            // Each call has a loop of its own, so that no engine's caches are shared between them.
            const loop = new Function(`{ ${Object.keys(shared)} }`, 'laps', 'i', `
                const results = new Array(${NODES}), o = nodes[0];
                while (laps--) for (let at = 0, first = i++; at < ${NODES}; at++) { const n = nodes[at], i = first + at; results[at] = ${call}; }
                return results;`);
            let [best, spent, laps] = [Infinity, 0, 1];
            for (let round = 0; round < LEAST_ROUNDS || (round < MOST_ROUNDS && spent < MILLISECONDS); round++) {
                const began = t.now();
                loop(shared, laps, round * 1001);
                const took = t.now() - began;
                // A browser's clock is coarse, so short rounds do not count.
                if (took >= 2) best = Math.min(best, took / laps);
                else [laps, round] = [laps * 2, round - 1];
                spent += took;
                await t.frames(1);
            }
            console.log(JSON.stringify({ family, call, ns: Number(((best * 1e6) / NODES).toPrecision(3)) }));
            [shared.root, shared.other, shared.small].forEach((node) => node.destroy());
            await t.frames(1);
        }
    }
};
