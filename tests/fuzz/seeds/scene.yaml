defaults: &place {position: [0, 1, 0], rotation: {x: 0, y: 0, z: 0, w: 1}, scale: [1, 2, 1]}
resources: {1: tile.png, grid: tower.vox}
scene:
  camera: {transform: {position: [0, 1, 5]}, fov: 50, near: 0.1, far: 9}
  shapes:
    - !plane {material: 0x1}
    - !sphere {transform: *place, material: red}
    - !cube {transform: {<<: *place, scale: [2, 2, 2]}, material: red}
    - !voxel {voxel_grid: grid, material: voxels}
  lights:
    - !directional {direction: [1, 2, 1], color: "#ffeedd"}
    - !point {position: [0, 3, 0], intensity: 4}
  materials:
    1: !lit {color: !texture {texture: 1, filter: nearest, wrap: clamp}, reflection: 0.4}
    red: {color: !color 0xe03020, ambient: 0.2}
    voxels: {color: !palette grid}
  environment: !color [0.2, 0.3, 0.4]
