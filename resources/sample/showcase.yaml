scene:
  camera:
    transform: {position: [0, 2, 8], rotation: [-0.06, 0, 0, 1]}
    fov: 35
  shapes:
    - !plane {name: Floor, material: floor}
    - !sphere {name: Gold ball, transform: {position: [-1.2, 1, 0]}, material: gold}
    - !cube {name: Block, transform: {position: [1.2, 0.5, 0], rotation: [0, 0.3, 0, 1]}, material: lacquer}
  lights:
    - !directional {direction: [-0.6, 0.7, 0.5], color: 0xffe0c0, intensity: 1.5}
  materials:
    floor: {color: !color 0x303848, specular: 0, reflection: 0.5}
    gold: {color: !color 0xffb040, diffuse: 0.2, reflection: 0.9}
    lacquer: {color: !color 0xc01810}
  environment: !color 0x203050
