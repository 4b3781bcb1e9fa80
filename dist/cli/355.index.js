export const id = 355;
export const ids = [355];
export const modules = {

/***/ 8355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderBadge: () => (/* binding */ renderBadge)
/* harmony export */ });
/* harmony import */ var _model_ladder_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5717);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4404);


const COLOURS = { L1: 'orange', L2: 'yellow', L3: 'green', L4: 'brightgreen' };
/** A shields.io endpoint. */
const renderBadge = ({ level, levelAtBest }) => (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .renderJson */ .hF)({
    schemaVersion: 1,
    label: 'agent readiness',
    message: `${levelAtBest === level ? '' : 'at least '}${level} ${_model_ladder_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_NAMES */ .y9[level]}`,
    color: COLOURS[level],
});


/***/ })

};
