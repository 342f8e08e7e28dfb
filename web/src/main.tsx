import { render } from "preact";
import { loadConfig } from "./config";
import { report } from "./notices";
import { explain } from "./problems";
import { keepScrolls } from "./scroll";
import { createServices, ServicesContext } from "./services";
import { DeadEnd } from "./ui/common/DeadEnd";
import { watchPresses } from "./ui/common/presses";
import { App } from "./ui/shell/App";

async function start(root: HTMLElement): Promise<void> {
  try {
    const { config, hostMs } = await loadConfig();
    document.title = config.siteName;
    const services = createServices(config, hostMs);
    services.account.resume().catch(report);
    render(
      <ServicesContext.Provider value={services}>
        <App />
      </ServicesContext.Provider>,
      root,
    );
  } catch (error) {
    const { title, advice } = explain(error);
    render(
      <main>
        <DeadEnd title={title} advice={advice} />
      </main>,
      root,
    );
  }
}

watchPresses();
keepScrolls();
void start(document.getElementById("app") ?? document.body);
