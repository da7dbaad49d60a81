"""Computes measures with ir_measures and ranx, and fusions with ranx. Reads a job on standard input and prints JSON."""
import json
import sys

import ir_measures
import ranx

job = json.load(sys.stdin)
qrels = ranx.Qrels.from_file(job["qrels"], kind="trec")
runs = [ranx.Run.from_file(path, kind="trec").make_comparable(qrels) for path in job["runs"]]


def compute_ir_measure(name, run):
    metrics = ir_measures.iter_calc([ir_measures.parse_measure(name)], ir_measures.read_trec_qrels(job["qrels"]), run.to_dict())
    return {metric.query_id: metric.value for metric in metrics}


def compute_ranx_measure(name, run):
    ranx.evaluate(qrels, run, name)
    return dict(run.scores[name])


def compute_fusion(arguments):
    run = ranx.fuse(runs, **arguments)
    return {"scores": run.to_dict(), "measures": {name: compute_ir_measure(name, run) for name in job["fusedMeasures"]}}


measures = {name: [compute_ir_measure(name, run) for run in runs] for name in job["irMeasures"]}
measures |= {name: [compute_ranx_measure(name, run) for run in runs] for name in job["ranxMeasures"]}
json.dump({"measures": measures, "fusions": [compute_fusion(arguments) for arguments in job["fusions"]]}, sys.stdout)
