// The switches that the editor's migration scripts set turn rotating actions the other way.
module.exports = async function (t) {
    const turn = async label => {
        const nodes = ['rotateBy', 'rotateTo'].map(factory => {
            const node = new cc.Node();
            node.parent = cc.director.getScene();
            node.runAction(cc[factory](0.11, 30));
            return node;
        });
        await t.frames(10);
        console.log(label, ...nodes.map(node => Math.round(node.angle)));
    };
    await turn('neither');
    cc.RotateBy._reverse = true;
    await turn('by');
    cc.RotateBy._reverse = false;
    cc.RotateTo._reverse = true;
    await turn('to');
};
