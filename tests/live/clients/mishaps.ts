// Makes calls that go wrong, and prints how each ended: mishaps.js SERVER TOKEN MATCH
import { ApiError, BellpostError, Client } from "bellpost-client";

const [server, token, id] = process.argv.slice(2);
const client = new Client(server, { token });

function ending(call: Promise<unknown>) {
  return call.then(
    () => ["done"],
    (error) => {
      if (!(error instanceof BellpostError)) throw error;
      const fields = error instanceof ApiError ? error.errors.map((fault) => fault.field) : [];
      return [error.name, error.code, ...fields];
    },
  );
}

const match = await client.waitForPrompt(id);
const endings = {
  illegal: await ending(client.answer(match, ["no such option"])),
  legal: await ending(client.answer(match, match.prompt!.default)),
  stale: await ending(client.answer(match, [])),
  field: await ending(client.signUp("fine", "no address", "a bell and a letter")),
  throttled: await ending(client.api.GET("/api/v1/clocks/")),
  unsafe: await ending(client.api.POST("/api/v1/accounts/me/export/", { body: { password: "x" } })),
  stream: await ending(new Client(server).events(id).next()),
};
console.log(JSON.stringify(endings));
