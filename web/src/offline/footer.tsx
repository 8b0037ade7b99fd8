import { render } from 'preact';
import { Control } from './Control';
import './footer.css';

const host = document.getElementById('offline-control');
if (host) render(<Control />, host);
