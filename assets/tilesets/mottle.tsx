<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mottle" tilewidth="96" tileheight="96" tilecount="169" columns="13">
 <image source="mottle.png" width="1248" height="1248" />
</tileset>