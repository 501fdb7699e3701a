// The free functions, on plain objects.
module.exports = async function () {
    const a = { x: 3, y: 4 }, b = { x: -4, y: 3 }, pair = ({ x, y }) => [x, y], origin = new cc.p(0, 0);
    same([cc.pAdd(a, b), cc.pSub(a, b), cc.pMult(a, 2), cc.pNormalize(a), cc.pMidpoint(a, b), cc.pPerp(a)].map(pair), [[-1, 7], [7, 1], [6, 8], [0.6, 0.8], [-0.5, 3.5], [-4, 3]]);
    same([cc.pLength(a), cc.pDistanceSQ(a, b), cc.pDot(a, b), cc.pCross(a, b), cc.pAngleSigned(b, a), cc.pToAngle(cc.p(0, 2))], [5, 50, 0, 25, -1.57, 1.57]);
    same(pair(cc.pRotateByAngle(cc.p(2, 1), cc.p(1, 1), Math.PI / 2)), [1, 2]);
    const diagonals = [origin, cc.p(2, 2), cc.p(0, 2), cc.p(2, 0)];
    same([cc.pSegmentIntersect(...diagonals), cc.pSegmentIntersect(origin, cc.p(0.5, 0.5), ...diagonals.slice(2)), pair(cc.pIntersectPoint(...diagonals))], [true, false, [1, 1]]);

    const rect = { x: 0, y: 0, width: 10, height: 4 }, other = cc.rect(8, 2, 10, 10);
    same([cc.rectContainsPoint(rect, a), cc.rectContainsPoint(rect, b), cc.rectIntersectsRect(rect, other), cc.rectGetMaxX(other), cc.rectGetMidY(rect)], [true, false, true, 18, 2]);
    same([cc.rectIntersection(rect, other).width, cc.rectUnion(rect, other).height], [2, 12]);
    same([cc.hexToColor('#ff8000').g, cc.colorToHex(cc.color(255, 128, 0))], [128, '#ff8000']);

    const transform = cc.affineTransformTranslate(cc.affineTransformMake(2, 0, 0, 2, 1, 1), 1, 0);
    same([cc.pointApplyAffineTransform(a, transform), cc.pointApplyAffineTransform(cc.p(9, 9), cc.affineTransformInvert(transform))].map(pair), [[9, 9], [3, 4]]);
    same([cc.clampf(7, 0, 5), cc.lerp(2, 4, 0.5), cc.radiansToDegrees(Math.PI), cc.KEY.a, cc.isChildClassOf(cc.Sprite, cc.Component)], [5, 3, 180, 65, true]);
};
