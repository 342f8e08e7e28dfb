import pages from "virtual:pages";
import { preferredLanguage } from "./i18n/languages";
import { offerHomeScreen } from "./offline/home-screen";
import "./styles/index.css";

const language = preferredLanguage();
document.documentElement.lang = language;
offerHomeScreen(language);
void pages[language]?.();
