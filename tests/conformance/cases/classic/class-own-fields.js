// Names that Creator's nodes have are a classic game's to use.
module.exports = async function (t) {
    const Ship = cc.Sprite.extend({ active: true, angle: 5, group: 'red', destroy() { this.active = false; } });
    const ship = put(new Ship('res/white.png'), 100, 100);
    Object.assign(ship, { angle: 90, z: 3, position: 'left' }).destroy();
    await t.frames();
    say(ship.active, ship.rotation, ship.group, ship.position, ship.x, ship.running, ship.on, ship.getComponents);
    await look(t, 'still drawn, unturned', 115, 100, 100, 115);
};
