<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="model/x-omesh">
    <comment>Otherengine mesh</comment>
    <glob pattern="*.omesh"/>
  </mime-type>
  <mime-type type="model/x-omat">
    <comment>Otherengine material</comment>
    <glob pattern="*.omat"/>
  </mime-type>
  <mime-type type="model/x-magicavoxel">
    <comment>MagicaVoxel model</comment>
    <glob pattern="*.vox"/>
  </mime-type>
  <mime-type type="model/x-fbx">
    <comment>FBX model</comment>
    <glob pattern="*.fbx"/>
  </mime-type>
  <mime-type type="model/x-ply">
    <comment>PLY model</comment>
    <glob pattern="*.ply"/>
  </mime-type>
  <mime-type type="model/vnd.collada+xml">
    <comment>Collada scene</comment>
    <glob pattern="*.dae"/>
  </mime-type>
</mime-info>
