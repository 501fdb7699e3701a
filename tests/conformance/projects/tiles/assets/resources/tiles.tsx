<?xml version="1.0" encoding="UTF-8"?>
<tileset name="quarters" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="tiles.png" width="128" height="32"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/><property name="cost" value="3"/></properties></tile>
 <tile id="3"><animation><frame tileid="0" duration="210"/><frame tileid="2" duration="310"/></animation></tile>
</tileset>
