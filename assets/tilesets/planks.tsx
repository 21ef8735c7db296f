<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="planks" tilewidth="96" tileheight="96" tilecount="49" columns="7">
 <image source="planks.png" width="672" height="672" />
</tileset>