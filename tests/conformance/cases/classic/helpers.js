// Points, rectangles, colours and texts.
module.exports = async function () {
    say(JSON.stringify([cc.p(1, 2), cc.size(3, 4), cc.rect(1, 2, 3, 4)]), cc.pAdd(cc.p(1, 2), cc.p(3, 4)), cc.pDistance(cc.p(), cc.p(3, 4)));
    say(cc.rectContainsPoint(cc.rect(0, 0, 5, 5), cc.p(5, 5)), cc.rectIntersectsRect(cc.rect(0, 0, 5, 5), cc.rect(5, 0, 5, 5)), cc.rectUnion(cc.rect(0, 0, 1, 1), cc.rect(4, 4, 1, 1)));
    say(cc.color('#102030'), cc.color.YELLOW, cc.color.GRAY, cc.color.ORANGE, cc.colorToHex(cc.color(1, 2, 255)), cc.color(cc.color(1, 2, 3)).a, cc.color(1255, 255, 255));
    say(cc.formatStr('%s has %d', 'it', 3), cc.isArray([]), cc.isObject({}), cc.isNumber('1'), cc.clampf(5, 0, 3), cc.degreesToRadians(90));
};
