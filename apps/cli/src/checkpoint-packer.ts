import "@offshoot/workspace/checkpoint-packer";
