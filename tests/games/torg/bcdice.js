// Reads [[command, faces], ...] and writes, for each, BCDice's text and how many faces it took.
const { DynamicLoader } = require("bcdice");

new DynamicLoader().dynamicLoad("TorgEternity").then((System) => {
  const answers = JSON.parse(require("fs").readFileSync(0, "utf8")).map(([command, faces]) => {
    const system = new System(command);
    let used = 0;
    system.randomizer.$random = () => faces[used++];
    return [system.eval().text, used];
  });
  console.log(JSON.stringify(answers));
});
