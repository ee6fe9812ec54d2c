# Vitrine's sample: three exhibits on a terrace in a lake, at dusk. docs/yaml-scenes.md explains the format.
scene:
  camera:
    transform:
      position: [4.2, 2.7, 13.2]
      rotation: [-0.0497, 0.1532, 0.0077, 0.9869]
    fov: 31

  shapes:
    - !plane
      name: Lake
      transform: {position: [0, -0.3, 0]}
      material: water
    - !cube
      name: Terrace
      transform: {position: [0, -0.1501, 0], rotation: &turned [0, 0.3827, 0, 0.9239], scale: [7.9, 0.3, 7.9]}
      material: marble
    - !cube
      name: Tiles
      transform: {position: [0, -0.15, 0], rotation: *turned, scale: [7.5, 0.3, 7.5]}
      material: tiles

    - !cube
      name: Middle plinth
      transform: {position: [0, 0.35, -0.4], scale: [2.5, 0.7, 2.2]}
      material: lacquer
    - !voxel
      name: Bonsai
      # A .vox file has Z up, so it is turned about X.
      transform: {position: [0, 2.5, -0.4], rotation: [-0.7071, 0, 0, 0.7071], scale: [3.6, 3.6, 3.6]}
      material: bonsai
      voxel_grid: bonsai

    - !sphere
      name: Mirror ball
      transform: {position: [-2.9, 1.05, 0.5], scale: [1.05, 1.05, 1.05]}
      material: chrome

    - !cube
      name: Right plinth
      transform: {position: [3.1, 0.45, 0], rotation: *turned, scale: [0.9, 0.9, 0.9]}
      material: marble
    - !sphere
      name: Planet
      transform: {position: [3.1, 1.6, 0], rotation: &tilted [0.13, 0, 0.17, 0.977], scale: [0.7, 0.7, 0.7]}
      material: planet
    - !sphere
      name: Ring
      transform: {position: [3.1, 1.6, 0], rotation: *tilted, scale: [1.15, 0.012, 1.15]}
      material: gold

    - !sphere
      name: Gold ball
      transform: {position: [-0.6, 0.5, 2.7], scale: [0.5, 0.5, 0.5]}
      material: gold
    - !sphere
      name: Jade ball
      transform: {position: [0.6, 0.27, 3.5], scale: [0.27, 0.27, 0.27]}
      material: jade
    - !sphere
      name: Pearl
      transform: {position: [2, 0.33, 2], scale: [0.33, 0.33, 0.33]}
      material: chrome

  lights:
    - !directional
      name: Sun
      direction: [-0.8, 0.42, 0.45]
      color: [1, 0.66, 0.38]
      intensity: 3

  materials:
    water: {color: !color [0.42, 0.5, 0.62], ambient: 0.004, diffuse: 0, specular: 0, reflection: 0.8}
    tiles: {color: !texture tiles, ambient: 0.06, diffuse: 1, specular: 0, reflection: 0.4}
    lacquer: {color: !color [0.6, 0.012, 0.008], ambient: 0.12, diffuse: 1, specular: 0, reflection: 0.5}
    marble: {color: !color [1, 0.9, 0.85], ambient: 0.05, diffuse: 1, specular: 0, reflection: 0.6}
    bonsai: {color: !palette bonsai, ambient: 0.4, diffuse: 1, specular: 0, reflection: 0}
    planet: {color: !texture planet, ambient: 0.12, diffuse: 1, specular: 0, reflection: 0.3}
    chrome: &metal {color: !color [1, 1, 1], ambient: 0, diffuse: 0.01, specular: 0, reflection: 1}
    gold: {<<: *metal, color: !color [1, 0.55, 0.08], ambient: 0.05, diffuse: 0.25}
    jade: {<<: *metal, color: !color [0.02, 0.6, 0.25], ambient: 0.05, diffuse: 0.5}

  environment: !texture sky

resources:
  sky: dusk.hdr
  bonsai: bonsai.vox
  planet: planet.png
  tiles: tiles.png
