"""Each format that `rankplan import` reads, at 10, 15,000 and 150,000 nodes."""

from collections.abc import Callable, Iterator

from bench.driver import Bench

Writer = Callable[[int], Iterator[str]]

STATUS = (
    "opsys=linux,uname=Linux {0} 6.1.0-18-amd64 #1 SMP x86_64,sessions=9963 9982,nsessions=2,"
    "nusers=1,idletime=80012,totmem=24681184kb,availmem=24405128kb,physmem=24681184kb,ncpus=64,"
    "loadave=2.30,gres=,netload=0,state=free,varattr= ,version=6.1.3,rectime=1798797260,jobs=3.head"
)


def names(count: int) -> list[str]:
    return [f"r{i // 64:04}n{i % 64:02}" for i in range(count)]


def torque_nodes(count: int) -> Iterator[tuple[str, dict[str, object]]]:
    for i, name in enumerate(names(count)):
        state = "down,offline" if i % 97 == 5 else "job-exclusive"
        attributes = {"state": state, "np": 64, "properties": f"rack{i // 64}", "ntype": "cluster"}
        yield name, {**attributes, "jobs": "0-63/3.head", "status": STATUS.format(name)}


def pbsnodes_text(count: int) -> Iterator[str]:
    for name, attributes in torque_nodes(count):
        yield name + "".join(f"\n     {key} = {value}" for key, value in attributes.items()) + "\n"


def pbsnodes_xml(count: int) -> Iterator[str]:
    nodes = (
        f"<Node><name>{name}</name>" + "".join(f"<{k}>{v}</{k}>" for k, v in attributes.items())
        for name, attributes in torque_nodes(count)
    )
    yield "<Data>" + "</Node>".join(nodes) + "</Node></Data>"


def pbsnodes_json(count: int) -> Iterator[str]:
    yield '{\n    "nodes":{'
    for i, name in enumerate(names(count)):
        yield f"""        "{name}":{{
            "Mom":"{name}.example.org",
            "ntype":"PBS",
            "state":"free",
            "pcpus":128,
            "resources_available":{{
                "arch":"linux",
                "host":"{name}",
                "mem":"1024mb",
                "ncpus":64,
                "vnode":"{name}"
            }},
            "sharing":"default_shared",
            "last_used_time":1750370547
        }}{"," * (i + 1 < count)}"""
    yield "    }\n}"


def server_nodes(count: int) -> Iterator[str]:
    return (f"{name} np=64 gpus=4 fast" for name in names(count))


def nodefile(count: int) -> Iterator[str]:
    return ("\n".join([name] * 64) for name in names(count))


def exec_host(count: int) -> Iterator[str]:
    yield "+".join(f"{name}/0-63" for name in names(count))


def qstat_text(count: int) -> Iterator[str]:
    hosts = next(exec_host(count))
    yield "Job Id: 1.head\n    job_state = R"
    yield "    exec_host = " + "\n\t".join(hosts[i : i + 70] for i in range(0, len(hosts), 70))


def qstat_xml(count: int) -> Iterator[str]:
    hosts = next(exec_host(count))
    yield f"<Data><Job><Job_Id>1.head</Job_Id><exec_host>{hosts}</exec_host></Job></Data>"


def qstat_json(count: int) -> Iterator[str]:
    hosts = "+".join(f"{name}/0*64" for name in names(count))
    select = f'"Resource_List":{{"select":"{count}:ncpus=64:mpiprocs=64"}}'
    yield f'{{"Jobs":{{"1.head":{{"exec_host":"{hosts}",{select}}}}}}}'


FORMATS: dict[str, Writer] = {
    "pbsnodes -a": pbsnodes_text,
    "pbsnodes -x": pbsnodes_xml,
    "pbsnodes -F json": pbsnodes_json,
    "server_priv/nodes": server_nodes,
    "PBS_NODEFILE": nodefile,
    "exec_host": exec_host,
    "qstat -f": qstat_text,
    "qstat -x": qstat_xml,
    "qstat -F json": qstat_json,
}


def run(bench: Bench) -> None:
    for label, writer in FORMATS.items():
        if not bench.wants(label):
            continue
        tiny, small, large = (
            (bench.rankplan, "import", bench.write(f"input-{count}", writer(count)))
            for count in (10, 15_000, 150_000)
        )
        bench.show(f"{label}: 10 nodes", bench.measure(tiny))
        bench.growth(f"{label}: 15,000 -> 150,000", *bench.compare(small, large))
