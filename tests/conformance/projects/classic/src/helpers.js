order.push('helpers.js');

/** Prints numbers rounded, and points, sizes, rectangles and colours as their numbers. */
function say() {
    var words = function (value) {
        if (typeof value === 'number') return String(Math.round(value * 100) / 100);
        if (Array.isArray(value)) return value.map(words).join(' ');
        if (!value || typeof value !== 'object') return String(value);
        return ['x', 'y', 'width', 'height', 'r', 'g', 'b'].filter(function (key) { return key in value; })
            .map(function (key) { return words(value[key]); }).join(' ');
    };
    console.log(words(Array.from(arguments)));
}

/** Adds a node at a point, to the running scene unless a parent is given. */
function put(node, x, y, parent) {
    node.setPosition(x || 0, y || 0);
    (parent || cc.director.getRunningScene()).addChild(node);
    return node;
}

/** Prints the colours at points, each channel in fifths. */
async function look(t, label) {
    var seen = [];
    for (var at = 2; at < arguments.length; at += 2) {
        seen.push((await t.pixel(arguments[at], arguments[at + 1])).slice(0, 3).map(function (channel) { return Math.round(channel / 63.75); }).join(''));
    }
    console.log(label, seen.map(function (digits) { return '#' + digits; }).join(' '));
}

/** A subclass that says what happens to it. */
function talking(Base, name) {
    var members = {};
    ['onEnter', 'onEnterTransitionDidFinish', 'onExitTransitionDidStart', 'onExit', 'cleanup'].forEach(function (hook) {
        members[hook] = function () {
            say(name, hook);
            this._super();
        };
    });
    return new (Base.extend(members))();
}
