<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="meadow" tilewidth="96" tileheight="96" tilecount="144" columns="12">
 <image source="meadow.png" width="1152" height="1152" />
</tileset>