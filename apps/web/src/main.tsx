import { render } from 'preact';
import { App } from './layout/app.tsx';
import { startNavigation } from './state/navigation.ts';
import { switchToken } from './state/queries.ts';
import { takeTokenFromUrl } from './state/token.ts';
import './styles/index.css';

function signInFromUrl(): void {
  const token = takeTokenFromUrl();
  if (token) switchToken(token);
}

signInFromUrl();
addEventListener('hashchange', signInFromUrl);
startNavigation();
render(<App />, document.body);
