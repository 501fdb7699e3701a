order.push('first.js');
undeclared = 010;

var resources = ['white.png', 'quarters.png', 'sheet.png', 'sheet.plist', 'font.png', 'font.fnt', 'map.tmx', 'sparks.plist', 'data.json', 'note.txt', 'panel.json']
    .map(function (name) { return 'res/' + name; });
