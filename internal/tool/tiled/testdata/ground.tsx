<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="ground.png" width="128" height="32"/>
 <tile id="0" type="grass"/>
 <tile id="1" type="Deep Forest"/>
 <tile id="2" type="water"/>
</tileset>
