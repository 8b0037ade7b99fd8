//! NumPy's arrays as small whole numbers in row order, whatever their type and strides.

use pyo3::exceptions::PyException;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyByteArray, PyTuple};

use crate::reading::refuse;

/// `numpy.asarray`, and the shape of what it gives.
pub(crate) fn array<'py>(source: &Bound<'py, PyAny>) -> PyResult<(Bound<'py, PyAny>, Vec<usize>)> {
    static AS_ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let py = source.py();
    let array = match AS_ARRAY.import(py, "numpy", "asarray")?.call1((source,)) {
        Ok(array) => array,
        Err(error) if !error.is_instance_of::<PyException>(py) => return Err(error),
        Err(error) => return refuse(format!("this is no board of 6 rows and 7 columns: {error}")),
    };
    let shape = array.getattr(intern!(py, "shape"))?.extract()?;
    Ok((array, shape))
}

/// An array's values. Any but 0, 1 and 2 comes out above 2.
pub(crate) fn marks(array: &Bound<PyAny>) -> PyResult<Vec<u8>> {
    let py = array.py();
    let bytes = |array: &Bound<PyAny>| -> PyResult<PyBackedBytes> {
        Ok(array.call_method0(intern!(py, "tobytes"))?.extract()?)
    };
    let dtype = array.getattr(intern!(py, "dtype"))?;
    if matches!(dtype.getattr(intern!(py, "char"))?.extract()?, '?' | 'b' | 'B') {
        return Ok(bytes(array)?.to_vec());
    }
    if matches!(dtype.getattr(intern!(py, "kind"))?.extract()?, 'i' | 'u' | 'f') {
        let floats = bytes(&array.call_method1(intern!(py, "astype"), (intern!(py, "d"),))?)?;
        return Ok(floats.as_chunks().0.iter().map(|&it| mark(f64::from_ne_bytes(it))).collect());
    }
    // Objects, and the number types of other libraries.
    let values = array.call_method0("ravel")?.call_method0("tolist")?;
    values.try_iter()?.map(|value| Ok(value?.extract().map_or(u8::MAX, mark))).collect()
}

fn mark(value: f64) -> u8 {
    3 - 3 * u8::from(value == 0.0) - 2 * u8::from(value == 1.0) - u8::from(value == 2.0)
}

/// A new int8 array.
pub(crate) fn from_marks<'py>(
    py: Python<'py>,
    marks: &[u8],
    shape: &[usize],
) -> PyResult<Bound<'py, PyAny>> {
    static ARRAY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let parts = (PyTuple::new(py, shape)?, intern!(py, "b"), PyByteArray::new(py, marks));
    ARRAY.import(py, "numpy", "ndarray")?.call1(parts)
}
